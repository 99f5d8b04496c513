import type { WorkshopRules } from '#worker/workshop/definition.ts';
import { campaign } from '../campaign/index.ts';
import type { BattleEvent } from '../rules/events.ts';
import type { Setup } from '../rules/setup.ts';
import { SIDE_NAMES } from '../rules/side-names.ts';
import type { State } from '../rules/state.ts';
import { TROOP_NAMES } from '../rules/troops.ts';
import { flawsOf } from './flaws.ts';
import { alone, blank, sceneOf } from './scene.ts';
import { usesIn } from './uses.ts';
import { COLUMN_NAMES, ENDING_NAMES } from './words.ts';

export const workshop: WorkshopRules<Setup, State, BattleEvent> = {
  campaign,
  seatNames: SIDE_NAMES,
  blank,
  sceneOf,
  flawsOf,
  alone,
  endings: ENDING_NAMES,
  pieces: TROOP_NAMES,
  columns: COLUMN_NAMES,
  usesIn,
};
