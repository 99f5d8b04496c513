// What a battle adds to the service records.
import type { Mission } from '#worker/campaign/missions.ts';
import type { Match } from '#worker/core/match.ts';
import { ReplayIndex } from '#worker/core/replay-index.ts';
import { isAttack, type BattleEvent } from '../rules/events.ts';
import type { Setup } from '../rules/setup.ts';
import { spoilsOf } from '../rules/spoils.ts';
import { DESTROYED, musteredOf, placeOf, RESERVE, squadsOf, type State } from '../rules/state.ts';
import { isSameSquad, struckOff, withFallen, type FallenSquad, type NamedSquad } from './roll.ts';
import type { Named } from './squad-names.ts';
import type { Warband } from './warband.ts';

/**
 * The warband's squads as they come out of `match`. One that stayed in reserve has not fought, and men whom the
 * mission's rules kept in camp are still there.
 */
export function afterService(warband: Warband, { id, seat }: Mission, match: Match<Setup, State>): Warband {
  const { state, outcome } = match;
  // A state does not say who killed whom.
  const attacks = (new ReplayIndex(match).events.flat() as BattleEvent[]).filter(isAttack);
  const [roster, survivors] = [squadsOf(state, seat), spoilsOf(state).survivors[seat]];
  const squads = warband.squads.map((before, index): NamedSquad => {
    const service = { joined: id, ...before.service };
    const squad = roster.at(index);
    if (squad === undefined || placeOf(state, squad) === RESERVE) return { ...before, service };
    const lost = musteredOf(state, squad) - survivors[index].men;
    const felled = attacks.reduce((sum, attack) => sum + (attack.squad === squad ? attack.killed : 0), 0);
    return {
      ...before,
      men: before.men - lost,
      service: {
        ...service,
        battles: service.battles + 1,
        victories: service.victories + Number(outcome?.winner === seat),
        felled: service.felled + felled,
        lost: service.lost + lost,
      },
    };
  });
  const gone = squads.flatMap((squad, index) => {
    if (squad.men > 0) return [];
    return struckOff(squad, {
      fate: placeOf(state, roster[index]) === DESTROYED ? 'destroyed' : 'captured',
      at: id,
    });
  });
  return withFallen({ ...warband, squads: squads.filter(({ men }) => men > 0) }, gone);
}

interface Dispatch {
  /** Those that felled the most in this battle: more than one if they are level, and none if nobody fell. */
  readonly best: readonly Named[];
  readonly felled: number;
  readonly gone: readonly FallenSquad[];
}

/** What there is to say of the battle that turned `before` into `after`. */
export function dispatchOf(before: Warband, after: Warband): Dispatch {
  const deeds = [...after.squads, ...after.fallen].flatMap((squad) => {
    const earlier = before.squads.find((other) => isSameSquad(squad, other));
    return earlier ? { squad, felled: squad.service.felled - earlier.service.felled } : [];
  });
  const felled = Math.max(0, ...deeds.map((deed) => deed.felled));
  return {
    best: deeds.filter((deed) => felled > 0 && deed.felled === felled).map(({ squad }) => squad),
    felled,
    gone: after.fallen.filter((squad) => before.squads.some((other) => isSameSquad(squad, other))),
  };
}
