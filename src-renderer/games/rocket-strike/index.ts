export const rocketStrikeFront = null;
