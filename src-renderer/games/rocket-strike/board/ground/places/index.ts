import type { PLACES } from '#worker/games/rocket-strike/campaign/places.ts';
import { airfield, parade, quarry } from './estates.ts';
import type { Scene } from '../layout.ts';
import { autumn, marsh, meadow, pines } from './wilds.ts';

const SCENES: Record<keyof typeof PLACES, Scene> = { meadow, airfield, pines, marsh, quarry, autumn, parade };

/** Undefined in free play, and for a place that this version does not know. */
export const sceneOf = (place: string | undefined): Scene | undefined =>
  Object.entries(SCENES).find(([name]) => name === place)?.[1];
