export const leviathan = null;
