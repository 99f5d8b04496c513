import type { PLACES } from '#worker/games/rocket-strike/campaign/places.ts';
import { sceneryAmong } from '#renderer/play/ground/places.ts';
import { airfield, parade, quarry } from './estates.ts';
import type { Scene } from '../layout.ts';
import { autumn, marsh, meadow, pines } from './wilds.ts';

const SCENES: Record<keyof typeof PLACES, Scene> = { meadow, airfield, pines, marsh, quarry, autumn, parade };

export const sceneryOf = sceneryAmong(SCENES);
