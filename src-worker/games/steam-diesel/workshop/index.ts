import type { WorkshopRules } from '#worker/workshop/definition.ts';
import { alone } from '../campaign/company.ts';
import { campaign } from '../campaign/index.ts';
import type { GameEvent } from '../rules/events.ts';
import { seatNames } from '../rules/map.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { titleOf } from '../rules/units.ts';
import { flawsIn } from './flaws.ts';
import { blank, sceneOf } from './scene.ts';
import { setupOf, sketchOf } from '../scenario/sketch.ts';
import { COUNTED, usesIn } from './uses.ts';
import { columns, endings } from './words.ts';

export const workshop: WorkshopRules<Setup, State, GameEvent> = {
  campaign,
  seatNames,
  blank,
  sceneOf,
  flawsOf: ({ headers }, ruleset) => flawsIn(setupOf(sketchOf(headers), ruleset)),
  alone,
  endings,
  pieces: Object.fromEntries(COUNTED.map((id) => [id, titleOf(id)])),
  columns,
  usesIn,
};
