import { ALL_DEEDS, DEEDS, type Deed } from '#worker/games/rocket-strike/rules/actions.ts';
import { whyNotOrder } from '#worker/games/rocket-strike/rules/legality.ts';
import type { Why } from '#worker/games/rocket-strike/rules/refusals.ts';
import type { Squad } from '#worker/games/rocket-strike/rules/squad.ts';
import type { State } from '#worker/games/rocket-strike/rules/state.ts';
import { icons, type Picture } from '../art/icons.ts';

export const deedIcons: Readonly<Record<Deed, Picture>> = {
  assemble: icons.repair,
  search: icons.search,
  meet: icons.gunsmith,
  claim: icons.outpost,
  takeShell: icons.shell,
  takeEngine: icons.engine,
  pickCrate: icons.crate,
  pickEngine: icons.engine,
  pickShells: icons.shell,
  drop: icons.airdrop,
};

/** Refusals which mean that the deed has nothing to do with this place, and so is not worth a button. */
const OUT_OF_PLACE: readonly Why['kind'][] = [
  'not-there',
  'not-lying',
  'hull-not-lost',
  'no-gunsmith',
  'no-task',
  'unladen',
  'assembled',
];

/** The deeds that belong where the squad stands, whether or not it can do them now. */
export function deedsOffered(view: State, squad: Squad): Deed[] {
  return ALL_DEEDS.filter((deed) => {
    const why = whyNotOrder(view, DEEDS[squad][deed]);
    return !why || !OUT_OF_PLACE.includes(why.kind);
  });
}

export function firstTask(view: State, squad: Squad): Deed | undefined {
  return ALL_DEEDS.find((deed) => deed !== 'drop' && !whyNotOrder(view, DEEDS[squad][deed]));
}
