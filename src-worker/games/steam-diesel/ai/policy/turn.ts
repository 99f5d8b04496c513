import type { Action, Seat } from '#worker/core/game.ts';
import { deriveSeed } from '#worker/core/random.ts';
import { END } from '#worker/games/steam-diesel/rules/actions.ts';
import { apply } from '#worker/games/steam-diesel/rules/play.ts';
import { centreOf, type Grid, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { enemyOf, NO_SITE, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { Reach } from '#worker/games/steam-diesel/rules/movement.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import {
  createState,
  firstUnit,
  headquartersOf,
  unitsEnd,
  type State,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import type { Order } from '#worker/protocol/search.ts';
import { DistanceCache } from '../distance-cache.ts';
import { BIASES, mildBias, type Bias } from './biases.ts';
import { Danger } from './danger.ts';
import { orderOf } from './orders.ts';
import { positionOf, type Position } from './position.ts';

/** The turn being played, and the scratch space that all parts of the computer player share. */
export class Turn {
  readonly grid: Grid;
  readonly distances: DistanceCache;
  readonly danger: Danger;
  readonly reach = new Reach();
  /** For each seat, the sites from its own edge of the map outwards. */
  readonly sitesOutwards: readonly (readonly number[])[];
  state: State;
  seat: Seat = WEST;
  enemy: Seat = enemyOf(WEST);
  /** The two headquarters. */
  home: Hex = 0;
  enemyHome: Hex = 0;
  /** Each side's units run from its first up to, but not including, its end. */
  ownFirst: Unit = 0;
  ownEnd: Unit = 0;
  enemyFirst: Unit = 0;
  enemyEnd: Unit = 0;
  #position: Position;
  #log: Action[] | undefined;
  #given: Order[] | undefined;

  constructor(setup: Setup) {
    this.grid = setup.map.grid;
    this.distances = new DistanceCache(setup.map);
    this.danger = new Danger(this.distances);
    this.state = createState(setup);
    this.#position = positionOf(this.state);
    const across = setup.map.sites.map(({ hex }) => centreOf(this.grid, hex).x);
    const eastwards = [...across.keys()].sort((one, other) => across[one] - across[other]);
    this.sitesOutwards = [eastwards, eastwards.toReversed()];
  }

  /** Takes up the actor's turn in `position`. `play` changes it, and writes down each action in `log` and its order in `given`. */
  begin(position: Position, log?: Action[], given?: Order[]): void {
    const { state } = position;
    this.#position = position;
    this.#given = given;
    this.danger.forget();
    this.state = state;
    this.#log = log;
    this.seat = state.actor;
    this.enemy = enemyOf(state.actor);
    this.home = headquartersOf(state, this.seat);
    this.enemyHome = headquartersOf(state, this.enemy);
    this.ownFirst = firstUnit(state, this.seat);
    this.ownEnd = unitsEnd(state, this.seat);
    this.enemyFirst = firstUnit(state, this.enemy);
    this.enemyEnd = unitsEnd(state, this.enemy);
  }

  get isOver(): boolean {
    return this.state.phase === 'over';
  }

  /** Whether there is a site on `hex` that `seat` does not hold. */
  isSiteToTake(hex: Hex, seat = this.seat): boolean {
    const site = this.distances.sites[hex];
    return site !== NO_SITE && this.state.siteOwners[site] !== seat;
  }

  biasOf(unit: Unit): Bias {
    const { biases, noise } = this.#position;
    return biases[unit] > 0 || noise === 0
      ? BIASES[biases[unit]]
      : mildBias(deriveSeed(noise + this.state.turn, unit));
  }

  /** Does nothing once the game is won. */
  play(action: Action): void {
    if (this.isOver) return;
    this.#log?.push(action);
    if (action !== END) this.#given?.push(orderOf(this.state, action));
    apply(this.state, action);
  }
}
