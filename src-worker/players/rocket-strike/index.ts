export const rocketStrikeTactics = null;
