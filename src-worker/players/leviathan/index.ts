export const leviathanTactics = null;
