import { SCRIPTED, type Foresight, type Tuning, type Turn } from '#worker/ai/planner/model.ts';
import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Draft, Order, Strategy } from '#worker/protocol/search.ts';
import { headquartersAction } from '../rules/actions.ts';
import { apply } from '../rules/play.ts';
import { distance, NO_HEX, type Hex } from '../rules/hex.ts';
import { enemyOf, headquartersHexes } from '../rules/map.ts';
import { isFree } from '../rules/pieces.ts';
import { advanceOf, firstSites } from '../rules/placement.ts';
import { cloneState, copyState, headquartersOf, type State } from '../rules/state.ts';
import { BattleModel } from './battle-model.ts';
import type { Evaluator } from './evaluation.ts';
import { positionOf, type Position } from './policy/position.ts';
import { chooseArmy, deployArmy, shortlistArmies } from './recruitment.ts';
import type { ScriptedPolicy } from './script.ts';

/** Log-odds lost for each hex from the headquarters, as fitted to the greedy policy's games from random hexes. */
const COST = { centralSite: 0.06, nearSite: 0.03, farthestOwnSite: 0.03, enemyHeadquarters: -0.1 };
/** Nearer than this to its own edge, a side loses the front of its deployment, and as much again for each column. */
const LEAST_ADVANCE = 3;
const COST_A_COLUMN_BEHIND = 0.1;

const HEXES_TRIED = 8;

const OPENING: Foresight = {
  depth: 1,
  // Long enough to show who wins the race for the sites.
  playOn: Array.from({ length: 8 }, () => ({ width: 0, tries: 4 })),
  replyTries: 0,
  settling: 0,
  exploration: 0.12,
};

/** A deployment has no orders to improve, so each draft is only the pick of those not picked yet. */
const TUNING: Tuning = {
  width: 0,
  mostDrafts: 8,
  rounds: 0,
  triesARound: 0,
  nodesARound: 600,
  round: { ...OPENING, playOn: OPENING.playOn.map(() => SCRIPTED), settling: 0.15 },
  finalistsADraft: 1,
  finalShare: 0.7,
  nodesAFinalist: 400,
  final: OPENING,
};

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
    .map((hex) => ({ hex, cost: costOf(hex) }))
    .sort((one, other) => one.cost - other.cost)
    .map(({ hex }) => hex);
}

function stateAfter(start: State, actions: readonly Action[]): State {
  const state = cloneState(start);
  for (const action of actions) apply(state, action);
  return state;
}

/** A deployment, and the battle after it. Its strategy is the number of a deployment, which `battleOf` knows. */
class DeploymentModel extends BattleModel {
  readonly #battleOf: (strategy: Strategy) => State;

  constructor(policy: ScriptedPolicy, evaluator: Evaluator, battleOf: (strategy: Strategy) => State) {
    super(policy, (state) => evaluator.evaluate(state));
    this.#battleOf = battleOf;
  }

  override finish(position: Position, strategy: Strategy, given?: Order[]): void {
    if (position.state.phase === 'deployment') copyState(this.#battleOf(strategy), position.state);
    else super.finish(position, strategy, given);
  }

  override mutate(start: Position, draft: Draft, random: Random): Draft {
    return start.state.phase === 'deployment' ? draft : super.mutate(start, draft, random);
  }
}

/** A choice among a few armies and the best hexes for the headquarters. A side that deploys first meets the script. */
export function deploymentTurn(
  view: State,
  policy: ScriptedPolicy,
  evaluator: Evaluator,
  random: Random,
): Turn<Position> {
  const armies = shortlistArmies(view.setup, random);
  const usual = stateAfter(view, deployArmy(view, armies[0]));
  // The parts of the map lie apart, so one answer is legal after any deployment.
  const answer = usual.phase === 'deployment' ? deployArmy(usual, chooseArmy(usual, random)) : [];
  const enemyHome = headquartersOf(stateAfter(usual, answer), enemyOf(view.actor));
  const foundings =
    headquartersOf(view, view.actor) === NO_HEX
      ? rankHeadquarters(view, enemyHome)
          .slice(0, HEXES_TRIED)
          .map((hex) => [headquartersAction(hex)])
      : [[]];
  const choices = foundings.flatMap((founding) => armies.map((army) => ({ founding, army })));
  const deploymentOf = (strategy: Strategy): Action[] => {
    const { founding, army } = choices[strategy];
    return [...founding, ...deployArmy(stateAfter(view, founding), army)];
  };
  const battles: State[] = [];
  const battleOf = (strategy: Strategy): State =>
    (battles[strategy] ??= stateAfter(view, [...deploymentOf(strategy), ...answer]));
  return {
    model: new DeploymentModel(policy, evaluator, battleOf),
    root: positionOf(view),
    tuning: TUNING,
    strategies: [...choices.keys()],
    actionsOf: ({ strategy }) => deploymentOf(strategy),
    withLapses: (draft, draw, chance) =>
      draw() ? { strategy: chance.below(choices.length), orders: [] } : draft,
  };
}
