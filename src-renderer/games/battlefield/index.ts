export const battlefieldFront = null;
