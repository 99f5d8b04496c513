import type { Action, Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Draft, Order, Strategy } from '#worker/protocol/search.ts';

/** The script's own way of playing a turn. */
export const USUAL: Strategy = 0;

/**
 * A game as the planner sees it: a turn is a strategy and a list of orders, and the script fills in whatever the list
 * leaves out. A position draws its own made-up dice, so chance never acts. All but `mutate` run at every node.
 */
export interface TurnModel<Position> {
  /** The most that `listStrategies` or `listOrders` ever returns. */
  readonly mostChoices: number;
  createPosition(): Position;
  copy(from: Position, to: Position): void;
  /** NOBODY once the game is over. */
  actor(position: Position): Seat;
  /** The ways in which the script may play the turn that is beginning, the likeliest first. At least one. */
  listStrategies(position: Position, out: Int32Array): number;
  /** The orders worth trying next, the script's first. None once the turn holds no more choices. */
  listOrders(position: Position, strategy: Strategy, out: Int32Array): number;
  /** It never ends the turn. False for an order that is not possible, such as one made for another position. */
  give(position: Position, strategy: Strategy, order: Order): boolean;
  /** The script plays the rest of the turn, if the game is not over. It adds its own orders to `given`. */
  finish(position: Position, strategy: Strategy, given?: Order[]): void;
  /** A small change in a whole turn that begins at `start`. */
  mutate(start: Position, draft: Draft, random: Random): Draft;
  /** Seat 0's expected score in [0, 1] as a turn begins, exact when the game is over. Turns of one value count as one. */
  value(position: Position): number;

  /** `finish` and then `value`, for a game that can do so with less luck. It may leave `position` in any state. */
  valueAfter?(position: Position, strategy: Strategy, given: Order[]): number;
  /** A key of up to 53 bits, mixed with `salt`, where different strategies often lead to one position. */
  hash?(position: Position, salt: number): number;
  /** For a game with secrets or dice: draws all that `view` cannot tell. Turns are compared in many such worlds. */
  imagine?(view: Position, random: Random, world: Position): void;
  /** Makes the script's later turns vary, for a game in which one exact line says little. */
  addNoise?(position: Position, random: Random): void;
}

/** How hard one turn is worked out by the value alone. */
export interface Care {
  /** Of the beam over its orders. With 0 the script gives them. */
  readonly width: number;
  /** The mutations tried after that. */
  readonly tries: number;
}

export const SCRIPTED: Care = { width: 0, tries: 0 };

/** How far an engine looks beyond the turns that it compares. */
export interface Foresight {
  /** The most turns in its tree, the compared one included. Below the root a move is a strategy or a known reply. */
  readonly depth: number;
  /** The turns played on from each leaf. */
  readonly playOn: readonly Care[];
  /** The mutations spent beforehand on the enemy's best reply to a turn. 0 for none. */
  readonly replyTries: number;
  /** Each position of a line settles this part of what is still unsettled of its value. */
  readonly settling: number;
  /** Taken off each turn but the first listed, so that noise alone does not replace it. */
  readonly toll?: number;
  /** As in `SearchProblem`. */
  readonly exploration: number;
  readonly visitsAMove?: number;
  readonly stopTolerance?: number;
}

/** How a game's budget is best spent. The counts are for a second, and `scaled` fits them to any other time. */
export interface Tuning {
  /** Of the beam that begins a draft. */
  readonly width: number;
  readonly mostDrafts: number;
  /** Of each draft. A round tries mutations, and the engine sets the best few against the turn in hand. */
  readonly rounds: number;
  readonly triesARound: number;
  readonly nodesARound: number;
  /** In the choice of a draft's strategy, and in its rounds. */
  readonly round: Foresight;
  readonly finalistsADraft: number;
  /** The part of the budget that the later drafts leave for the final comparison. */
  readonly finalShare: number;
  /** It takes no more finalists than it can give this many nodes each. */
  readonly nodesAFinalist: number;
  readonly final: Foresight;
  /** The part of the budget that one plan may take, where a die or a secret can break the turn in parts. */
  readonly share?: number;
}

/** A beginner's slip with one piece: it overlooks a threat, is forgotten, or goes for the nearest prize. */
export type Lapse = 'threat' | 'forgotten' | 'prize';

/** One turn to plan. Every worker makes the same one, so that they can exchange drafts. */
export interface Turn<Position = unknown> {
  readonly model: TurnModel<Position>;
  readonly root: Position;
  readonly tuning: Tuning;
  /** Those from which its drafts start, the script's first. */
  readonly strategies: readonly Strategy[];
  /** As `Bot` describes them. It may be asked more than once. */
  actionsOf(draft: Draft): Action[];
  /**
   * The draft as a beginner would play it. It calls `draw` once for each piece, and null means no slip. Unless the turn
   * comes in parts, the draft may leave every piece to the script.
   */
  withLapses(draft: Draft, draw: () => Lapse | null, random: Random): Draft;
}
