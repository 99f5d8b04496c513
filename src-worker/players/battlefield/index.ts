export const battlefieldTactics = null;
