import type { Action, Seat } from '#worker/core/game.ts';
import { apply } from '#worker/games/steam-diesel/rules/effects.ts';
import type { Grid, Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { enemyOf, WEST } from '#worker/games/steam-diesel/rules/map.ts';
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
import { DistanceCache } from '../distance-cache.ts';
import { NO_BIAS, type Bias } from './biases.ts';
import { Danger } from './danger.ts';

/** The turn being played, and the scratch space that all parts of the computer player share. */
export class Turn {
  readonly grid: Grid;
  readonly distances: DistanceCache;
  readonly danger: Danger;
  readonly reach = new Reach();
  /** By unit. They last until the turn ends. */
  readonly biases: Bias[];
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
  #log: Action[] | null = null;

  constructor(setup: Setup) {
    this.grid = setup.map.grid;
    this.distances = new DistanceCache(setup.map);
    this.danger = new Danger(this.distances);
    this.state = createState(setup);
    this.biases = new Array<Bias>(2 * this.state.unitsPerSide).fill(NO_BIAS);
  }

  /** Takes up the actor's turn in `state`, which `play` will change. */
  begin(state: State, log: Action[] | null = null): void {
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

  /** Does nothing once the game is won. */
  play(action: Action): void {
    if (this.isOver) return;
    this.#log?.push(action);
    apply(this.state, action);
  }
}
