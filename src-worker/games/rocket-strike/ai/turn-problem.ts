import { logistic } from '#worker/ai/calibration.ts';
import type { Question } from '#worker/ai/definition.ts';
import type { SearchProblem } from '#worker/ai/search/problem.ts';
import { NOBODY, type Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Move } from '#worker/protocol/search.ts';
import { TURN_MINUTES } from '../rules/ruleset.ts';
import type { Setup } from '../rules/setup.ts';
import { Beam } from './beam.ts';
import { ShellForecast } from './shell-forecast.ts';
import { TurnEnd } from './turn-end.ts';
import { signOf } from './value-network.ts';

/** A beam sees one fall of the dice, so the finalists come from several. */
const BEAM_RUNS = 3;
const BEAM_WIDTH = 48;
const FINALISTS_A_RUN = 8;
const REPLY_WIDTH = 6;
/** The network's errors before the reply and after it partly cancel, so a turn is judged by both. */
const REPLY_WEIGHT = 2 / 3;
/** A lead of this many shells over the first finalist counts as log-odds of 1. */
const SHELLS_A_LOG_ODDS = 10;
/** Valuing one turn takes as long as this many rollouts. */
const NODE_COST = 50;
/** A shot or a die may break the turn in parts, and each is planned afresh. */
const SHARE = 0.6;

interface Position {
  readonly line: ShellForecast;
  isPlayed: boolean;
}

/** A choice among whole turns. Each meets the events of an imagined world, and the enemy's best reply there. */
export class TurnProblem implements SearchProblem<Position> {
  readonly maxMoves = BEAM_RUNS * FINALISTS_A_RUN;
  /** About the spread of one turn's value. */
  readonly exploration = 0.04;
  readonly stopTolerance = 0.001;
  readonly #setup: Setup;
  readonly #proposals: Beam;
  readonly #replies: Beam;
  readonly #turnEnd: TurnEnd;
  #finalists: (readonly Move[])[] = [];
  #turnEndsAt = 0;
  #par = 0;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#proposals = new Beam(setup, BEAM_WIDTH);
    this.#replies = new Beam(setup, REPLY_WIDTH);
    this.#turnEnd = new TurnEnd(setup, (line) => this.#leadAfterReply(line));
  }

  /** The choices left in the turn, in the order that a forecast asks for them. `view` is at the first. */
  *bestTurn(view: ShellForecast, random: Random): Generator<Question, readonly Move[], Move> {
    const world = new ShellForecast(this.#setup);
    const finalists = new Map<string, readonly Move[]>();
    this.#turnEndsAt = view.state.range.now + TURN_MINUTES;
    for (let run = 0; run < BEAM_RUNS; run++) {
      world.imagineFrom(view, random);
      const partials = this.#proposals.search(world, view.state.side, this.#turnEndsAt);
      if (run === 0) this.#par = signOf(view.state.side) * partials[0].gain;
      for (const { moves } of partials.slice(0, FINALISTS_A_RUN)) finalists.set(moves.join(), moves);
    }
    this.#finalists = [...finalists.values()];
    const root: Position = { line: view, isPlayed: false };
    return this.#finalists[yield { problem: this, root, share: SHARE, nodeCost: NODE_COST }];
  }

  createPosition(): Position {
    return { line: new ShellForecast(this.#setup), isPlayed: false };
  }

  copy(from: Position, to: Position): void {
    to.line.copyFrom(from.line);
    to.isPlayed = from.isPlayed;
  }

  imagine(view: Position, random: Random, world: Position): void {
    world.line.imagineFrom(view.line, random);
    world.isPlayed = view.isPlayed;
  }

  actor({ line, isPlayed }: Position): Seat {
    return isPlayed ? NOBODY : line.state.side;
  }

  listMoves(_position: Position, out: Int32Array): number {
    for (let move = 0; move < this.#finalists.length; move++) out[move] = move;
    return this.#finalists.length;
  }

  play(position: Position, move: Move): void {
    for (const choice of this.#finalists[move]) position.line.choose(choice, this.#turnEndsAt);
    position.isPlayed = true;
  }

  evaluate({ line }: Position): number {
    return logistic((this.#turnEnd.expect(line, this.#turnEndsAt) - this.#par) / SHELLS_A_LOG_ODDS);
  }

  #leadAfterReply(line: ShellForecast): number {
    const before = line.finalLead;
    const { side } = line.state;
    const replyEndsAt = this.#turnEndsAt + TURN_MINUTES;
    line.runToChoice(replyEndsAt);
    const [reply] = this.#replies.search(line, side, replyEndsAt);
    return before + REPLY_WEIGHT * (signOf(side) * reply.gain - before);
  }
}
