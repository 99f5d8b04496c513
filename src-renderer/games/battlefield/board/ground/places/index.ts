import type { PLACES } from '#worker/games/battlefield/campaign/places.ts';
import { sceneryAmong } from '#renderer/play/ground/places.ts';
import type { Place } from '../layout.ts';
import { COUNTRY } from './country.ts';
import { STRONGHOLDS } from './strongholds.ts';

export const sceneryOf = sceneryAmong<keyof typeof PLACES, Place>({ ...COUNTRY, ...STRONGHOLDS });
