import type { Seat } from '#worker/core/game.ts';
import { BLUE, RED, SIDES } from './range/range.ts';

/** Red's squads are 0–3 and Blue's 4–7. */
export type Squad = number;
export const SQUADS_A_SIDE = 4;
export const NO_SQUAD: Squad = -1;
/** At full strength. A state's `squads` are those that take part. */
export const SQUADS_OF: readonly (readonly Squad[])[] = SIDES.map((side) =>
  Array.from({ length: SQUADS_A_SIDE }, (_, index) => side * SQUADS_A_SIDE + index),
);
export const sideOf = (squad: Squad): Seat => (squad < SQUADS_A_SIDE ? RED : BLUE);
/** As players count them, from 1. */
export const numberOf = (squad: Squad): number => (squad % SQUADS_A_SIDE) + 1;

/** From least to most laden, as K22 ranks them. The values 1–3 are that many shells. */
export type Load = number;
export const UNLADEN: Load = 0;
const MOST_SHELLS: Load = 3;
export const ENGINE: Load = 4;
export const CRATE: Load = 5;
export const shellsIn = (load: Load): number => (load <= MOST_SHELLS ? load : 0);
