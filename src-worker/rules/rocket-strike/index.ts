export const rocketStrike = null;
