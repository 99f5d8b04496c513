import type { Message } from '#worker/core/phrase.ts';
import type { Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { isContaminated, NEUTRAL, NO_SITE, siteAt } from '#worker/games/steam-diesel/rules/map.ts';
import { describePiece, hasTrench, isFree } from '#worker/games/steam-diesel/rules/pieces.ts';
import {
  isCarrying,
  NO_UNIT,
  passengerOf,
  typeOf,
  type State,
} from '#worker/games/steam-diesel/rules/state.ts';
import { pieceNames } from '#worker/games/steam-diesel/rules/units.ts';
import { objectiveHexes } from '../campaign/objective.ts';
import { mapWords } from '../words/map.ts';
import { seatNames, titleOf } from '../words/names.ts';
import { fullHealth } from './forces.ts';

function describeOccupant(state: State, hex: Hex): Message[] {
  if (isFree(state, hex)) return [];
  const piece = describePiece(state, hex);
  const values = { health: piece.health, full: fullHealth(state.rules, piece) };
  if (piece.kind === 'block') return [{ phrase: mapWords.block, values }];
  const line = {
    phrase: mapWords.piece,
    values: { ...values, piece: titleOf(piece.id), side: seatNames[piece.seat] },
  };
  if (piece.unit === NO_UNIT || !isCarrying(state, piece.unit)) return [line];
  const passenger = typeOf(state, passengerOf(state, piece.unit));
  return [line, { phrase: mapWords.aboard, values: { piece: pieceNames[passenger.id] } }];
}

function describeGround({ map, siteOwners }: State, hex: Hex): Message {
  const site = siteAt(map, hex);
  if (site === NO_SITE) return { phrase: isContaminated(map, hex) ? mapWords.contaminated : mapWords.clean };
  const { resource } = map.sites[site];
  return siteOwners[site] === NEUTRAL
    ? { phrase: mapWords.neutralSite, values: { resource } }
    : { phrase: mapWords.site, values: { resource, side: seatNames[siteOwners[site]] } };
}

/** All that is on a hex, from the top down. */
export function describeHex(state: State, hex: Hex): Message[] {
  const trench = hasTrench(state, hex) ? [{ phrase: mapWords.trench }] : [];
  const stake = objectiveHexes(state).includes(hex) ? [{ phrase: mapWords.objective }] : [];
  return [...describeOccupant(state, hex), ...trench, describeGround(state, hex), ...stake];
}
