import type { Ground } from '#worker/campaign/ground.ts';
import type { PLACES } from '#worker/games/battlefield/campaign/places.ts';
import type { Place } from '../layout.ts';
import { COUNTRY } from './country.ts';
import { STRONGHOLDS } from './strongholds.ts';

const DRAWN = new Map<string | undefined, Place>(
  Object.entries({ ...COUNTRY, ...STRONGHOLDS } satisfies Record<keyof typeof PLACES, Place>),
);

/** Null for the plain field of free play. */
export const sceneryOf = ({ place }: Ground): Place | null => DRAWN.get(place) ?? null;
