export const steamDiesel = null;
