export const leviathanFront = null;
