export const steamDieselTactics = null;
