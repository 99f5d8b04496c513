import type { Plan } from '#worker/ai/definition.ts';
import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { headquartersAction } from '../rules/actions.ts';
import { raiseArmy } from '../rules/armies.ts';
import { distance, NO_HEX, type Hex } from '../rules/hex.ts';
import { enemyOf, headquartersHexes } from '../rules/map.ts';
import { isFree } from '../rules/pieces.ts';
import { advanceOf, firstSites } from '../rules/placement.ts';
import { headquartersOf, type State } from '../rules/state.ts';
import type { UnitId } from '../rules/units.ts';
import type { GreedyPolicy } from './greedy-policy.ts';
import { chooseArmy, deployArmy } from './recruitment.ts';
import { rehearse, stateAfter } from './rehearsal.ts';

/** The most guns for the points, on both stocks. No other army measured as well. */
const LIGHT_TANKS: readonly UnitId[] = ['diesel-light', 'steam-light'];

/** Log-odds lost for each hex from the headquarters, as fitted to the greedy policy's games from random hexes. */
const COST = { centralSite: 0.06, nearSite: 0.03, farthestOwnSite: 0.03, enemyHeadquarters: -0.1 };
/** Nearer than this to its own edge, a side loses the front of its deployment, and as much again for each column. */
const LEAST_ADVANCE = 3;
const COST_A_COLUMN_BEHIND = 0.1;

const HEXES_REHEARSED = 12;
/** For each turn played on: long enough to show who wins the race for the sites. */
const OPENING_TRIES = [3, 3, 3, 3, 3, 3, 3, 3];

/** The hexes open to the deploying side's headquarters, the most promising first. */
export function rankHeadquarters(state: State, enemyHome: Hex): Hex[] {
  const { map, actor } = state;
  const wanted = firstSites(map, actor);
  const owned = map.sites.filter(({ firstOwner }) => firstOwner === actor);
  const costOf = (hex: Hex): number => {
    const away = (other: Hex): number => distance(map.grid, hex, other);
    return (
      wanted.reduce(
        (sum, site, rank) => sum + away(site) * (rank < 2 ? COST.nearSite : COST.centralSite),
        0,
      ) +
      Math.max(0, ...owned.map((site) => away(site.hex))) * COST.farthestOwnSite +
      away(enemyHome) * COST.enemyHeadquarters +
      Math.max(0, LEAST_ADVANCE - advanceOf(map, actor, hex)) * COST_A_COLUMN_BEHIND
    );
  };
  return headquartersHexes(map, actor)
    .filter((hex) => isFree(state, hex))
    .sort((one, other) => costOf(one) - costOf(other));
}

/** Rehearses the best few hexes for the headquarters. A side that deploys first meets one of the script's armies. */
export function* planDeployment(view: State, greedyPolicy: GreedyPolicy, random: Random): Plan {
  const army = raiseArmy(LIGHT_TANKS, view.setup);
  const usual = deployArmy(view, army);
  if (headquartersOf(view, view.actor) !== NO_HEX) return usual;

  const enemyArmy = chooseArmy(view, random);
  const battleAfter = (actions: readonly Action[]): State => {
    const state = stateAfter(view, actions);
    return state.phase === 'deployment' ? stateAfter(state, deployArmy(state, enemyArmy)) : state;
  };
  const deployments = rankHeadquarters(view, headquartersOf(battleAfter(usual), enemyOf(view.actor)))
    .slice(0, HEXES_REHEARSED)
    .map(headquartersAction)
    .map((founding) => [founding, ...deployArmy(stateAfter(view, [founding]), army)]);
  return deployments[yield rehearse(view, deployments.map(battleAfter), greedyPolicy, OPENING_TRIES)];
}
