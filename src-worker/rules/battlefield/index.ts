export const battlefield = null;
