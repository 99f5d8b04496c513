export const steamDieselFront = null;
