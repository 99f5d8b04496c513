import type { WorkshopRules } from '#worker/workshop/definition.ts';
import { campaign } from '../campaign/index.ts';
import type { Event } from '../rules/events.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { flawsOf } from './flaws.ts';
import { blank, sceneOf } from './scene.ts';
import { usesIn } from './uses.ts';
import { columns, endings, pieces, seatNames } from './words.ts';

export const workshop: WorkshopRules<Setup, State, Event> = {
  campaign,
  seatNames,
  blank,
  sceneOf,
  flawsOf,
  endings,
  pieces,
  columns,
  usesIn,
};
