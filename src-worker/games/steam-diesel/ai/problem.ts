import type { SearchProblem } from '#worker/ai/search/problem.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Move } from '#worker/protocol/search.ts';
import { centreOf, NO_HEX } from '../rules/hex.ts';
import type { Setup } from '../rules/setup.ts';
import { copyState, hexOf, typeOf, type State } from '../rules/state.ts';
import type { Resource } from '../rules/units.ts';
import {
  copyPosition,
  createPosition,
  forecast,
  horizonOf,
  imagineNoise,
  payToll,
  type Position,
} from './forecast.ts';
import {
  BOLD,
  DEFEND,
  groupPlan,
  HOLD,
  RAID,
  RETREAT,
  TAKE_SITE,
  USUAL,
  USUAL_PLAN,
  WARY,
  type GroupPlan,
  type Mission,
} from './policy/group-plans.ts';
import { isAtStake, usualMission } from './policy/strategy.ts';
import type { Turn } from './policy/turn.ts';
import type { ScriptedPolicy } from './script.ts';

const WHOLE_ARMY_PLANS = [
  USUAL_PLAN,
  groupPlan(USUAL, USUAL, USUAL, WARY),
  groupPlan(USUAL, USUAL, USUAL, BOLD),
  groupPlan(RAID, RAID, RAID, BOLD),
  groupPlan(DEFEND, DEFEND, DEFEND),
  groupPlan(USUAL, HOLD, HOLD, WARY),
  groupPlan(RAID, USUAL, USUAL),
  groupPlan(HOLD, USUAL, USUAL),
];
const VEHICLE_MISSIONS = [HOLD, RAID, DEFEND, RETREAT];
/** How many of the sites at stake are offered as missions, nearest to home first. */
const SITE_CHOICES = 3;
/** Both vehicle groups, diesel alone, or steam alone. */
const PLANS_A_MISSION = 3;

function hasVehicles({ state, ownFirst, ownEnd }: Turn, resource: Resource): boolean {
  for (let unit = ownFirst; unit < ownEnd; unit++) {
    if (hexOf(state, unit) !== NO_HEX && typeOf(state, unit).resource === resource) return true;
  }
  return false;
}

/** The game as a choice of one group plan a turn, for either engine. The root's strikes are already delivered. */
export class GroupPlanProblem implements SearchProblem<Position> {
  readonly maxMoves = WHOLE_ARMY_PLANS.length + PLANS_A_MISSION * (VEHICLE_MISSIONS.length + SITE_CHOICES);
  /** About the spread of one forecast. */
  readonly exploration = 0.12;
  readonly visitsAMove = 100;
  readonly stopTolerance = 0.003;
  readonly imagine = imagineNoise;
  readonly #setup: Setup;
  readonly #policy: ScriptedPolicy;
  readonly #scratch: Position;
  /** For each seat, the sites from its own edge of the map outwards. */
  readonly #sites: number[][];

  constructor(setup: Setup, policy: ScriptedPolicy) {
    this.#setup = setup;
    this.#policy = policy;
    this.#scratch = createPosition(setup);
    const { sites, grid } = setup.map;
    const eastwards = [...sites.keys()].sort(
      (one, other) => centreOf(grid, sites[one].hex).x - centreOf(grid, sites[other].hex).x,
    );
    this.#sites = [eastwards, eastwards.toReversed()];
  }

  createPosition(): Position {
    return createPosition(this.#setup);
  }

  copy(from: Position, to: Position): void {
    copyPosition(from, to);
  }

  actor({ state }: Position): Seat {
    return state.actor;
  }

  listMoves({ state }: Position, out: Int32Array): number {
    return this.listPlans(state, out);
  }

  listPlans(state: State, out: Int32Array): number {
    const { turn } = this.#policy;
    turn.begin(state);
    const usual = usualMission(turn);
    out.set(WHOLE_ARMY_PLANS);
    let count = WHOLE_ARMY_PLANS.length;
    for (const mission of VEHICLE_MISSIONS) if (mission !== usual) count = this.#offer(mission, out, count);
    let choices = SITE_CHOICES;
    for (const site of this.#sites[turn.seat]) {
      if (TAKE_SITE + site === usual || !isAtStake(turn, site)) continue;
      count = this.#offer(TAKE_SITE + site, out, count);
      if (--choices === 0) break;
    }
    return count;
  }

  play(position: Position, plan: GroupPlan): void {
    const { state } = position;
    position.plans[state.actor] = plan;
    if (position.turnsPlayed++ === 0) this.#policy.manoeuvre(state, plan);
    else this.#policy.playTurn(state, plan);
  }

  evaluate(position: Position): number {
    copyPosition(position, this.#scratch);
    return forecast(this.#policy, this.#scratch, horizonOf(position.state).leaf);
  }

  rollout(position: Position): number {
    // Every rollout stops with the same side to move, so that leaves at different depths compare fairly.
    return forecast(this.#policy, position, horizonOf(position.state).rollout - (position.turnsPlayed % 2));
  }

  /** Appends the plans that give `mission` to vehicles, and returns the new count. */
  #offer(mission: Mission, out: Int32Array, count: number): number {
    const hasDiesel = hasVehicles(this.#policy.turn, 'fuel');
    const hasSteam = hasVehicles(this.#policy.turn, 'water');
    if (hasDiesel && hasSteam) out[count++] = groupPlan(USUAL, mission, mission);
    if (hasDiesel) out[count++] = groupPlan(USUAL, mission, USUAL);
    if (hasSteam) out[count++] = groupPlan(USUAL, USUAL, mission);
    return count;
  }
}

const TOLL = 0.005;

/** A choice among ways to finish the turn under one plan, the first of them the usual way. Group plans follow. */
export class VariantProblem extends GroupPlanProblem {
  plan: GroupPlan = USUAL_PLAN;
  /** The states that those ways lead to. */
  outcomes: readonly State[] = [];

  override listMoves(position: Position, out: Int32Array): number {
    if (position.turnsPlayed > 0) return super.listMoves(position, out);
    for (let move = 0; move < this.outcomes.length; move++) out[move] = move;
    return this.outcomes.length;
  }

  override play(position: Position, move: Move): void {
    if (position.turnsPlayed > 0) return super.play(position, move);
    if (move > 0) payToll(position, TOLL);
    position.plans[position.state.actor] = this.plan;
    position.turnsPlayed++;
    copyState(this.outcomes[move], position.state);
  }
}
