import type { Difference } from '#worker/coach/definition.ts';
import { eventsOf, leastOf } from '#worker/coach/lists.ts';
import { sentence } from '#worker/coach/sentences.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Message, Phrase, Values } from '#worker/core/phrase.ts';
import { NO_HEX } from '../rules/hex.ts';
import { enemyOf } from '../rules/map.ts';
import { describePiece, describeUnit, isFree, ownerAt, type Piece } from '../rules/pieces.ts';
import { hexOf, NO_UNIT, type State, type Unit } from '../rules/state.ts';
import { screensOf, standOf, type BattleLine, type Shot } from './facts.ts';
import type { Idea } from './names.ts';
import { answerWords } from './words/fighting.ts';
import { Labels } from './words/labels.ts';

/** Its weight is in army points. */
export type Finding = Difference & { readonly idea: Idea };

/** Two lines from one position, and the ways to speak of them. */
export class Pair {
  readonly worse: BattleLine;
  readonly better: BattleLine;
  readonly start: State;
  readonly seat: Seat;
  readonly enemy: Seat;
  readonly labels: Labels;

  constructor(worse: BattleLine, better: BattleLine) {
    this.worse = worse;
    this.better = better;
    this.start = worse.orders.before;
    this.seat = worse.seat;
    this.enemy = enemyOf(worse.seat);
    this.labels = new Labels(this.start.map, worse.seat);
  }

  /** How much more of `measure` the better line has. */
  gain(measure: (line: BattleLine) => number): number {
    return measure(this.better) - measure(this.worse);
  }

  /** With the hex that it has in `state`. */
  subject(unit: Unit, state = this.start): Phrase {
    return this.labels.subject(describeUnit(state, unit), standOf(state, unit));
  }

  object(unit: Unit, state = this.start): Phrase {
    return this.labels.object(describeUnit(state, unit), standOf(state, unit));
  }

  /** For a phrase that tells where a unit has got to in `state`. */
  placeOf(unit: Unit, state: State): Values {
    const [from, to] = [standOf(this.start, unit), standOf(state, unit)];
    const name = this.labels.subject(describeUnit(state, unit));
    return { unit: name, from: this.labels.hex(from), to: this.labels.hex(to), hasMoved: from !== to };
  }

  /** The heaviest shooter by the hex that it starts from, and how many more there are. */
  shootersOf(shots: readonly Shot[]): { shooter: Phrase; more: number; lead: Unit } {
    const { piece, from } = leastOf(shots, ({ damage }) => -damage) ?? shots[0];
    const shooter = piece.kind === 'unit' ? this.subject(piece.unit) : this.labels.subject(piece, from);
    return { shooter, more: shots.length - 1, lead: piece.unit };
  }

  lookAt(unit: Unit): Difference['piece'] {
    if (unit === NO_UNIT) return undefined;
    const values = { target: this.object(unit), isAboard: hexOf(this.start, unit) === NO_HEX };
    return {
      text: sentence(answerWords.look, values),
      thing: `hex-${this.labels.hex(standOf(this.start, unit))}`,
    };
  }

  /** How the better turn destroys one of the enemy's `pieces` before it can act, if it does. */
  forestalling(pieces: readonly Piece[]): Message | undefined {
    const { orders } = this.better;
    const dead = eventsOf(orders, 'destroyed').map(({ piece }) => piece.unit);
    const unit = pieces.find((piece) => piece.kind === 'unit' && dead.includes(piece.unit))?.unit;
    if (unit === undefined) return undefined;
    const shots = eventsOf(orders, 'fired').filter(({ to }) => to === standOf(this.start, unit));
    // A passenger dies by the shots at its vehicle.
    const target = this.object(shots[0].target.unit);
    return sentence(answerWords.forestalls, { ...this.shootersOf(shots), target });
  }

  /** What the better turn puts in the way of the worse line's `shots`, if anything. */
  screening(shots: readonly Shot[]): Message | undefined {
    const [open, closed] = [this.worse.orders.after, this.better.orders.after];
    for (const shot of shots) {
      if (closed.pieces[shot.to] !== open.pieces[shot.to] || screensOf(open, shot).length > 0) continue;
      const hex = screensOf(closed, shot).find((between) => closed.pieces[between] !== open.pieces[between]);
      if (hex === undefined || ownerAt(closed, hex) === this.enemy) continue;
      const screen = this.labels.subject(describePiece(closed, hex), hex);
      return sentence(answerWords.screens, { screen, from: this.labels.hex(shot.from) });
    }
    return undefined;
  }

  /** What the better turn does about the worse line's `shots`: it destroys a shooter, screens it, or bars its road. */
  answerTo(shots: readonly Shot[]): Message | undefined {
    return (
      this.forestalling(shots.map(({ piece }) => piece)) ?? this.screening(shots) ?? this.#barring(shots)
    );
  }

  #barring(shots: readonly Shot[]): Message | undefined {
    const closed = this.better.orders.after;
    for (const { piece, path } of eventsOf(this.worse.reply, 'moved')) {
      const hex = path.find(
        (each) => ownerAt(closed, each) === this.seat && isFree(this.worse.orders.after, each),
      );
      if (hex === undefined || shots.every((shot) => shot.piece.unit !== piece.unit)) continue;
      const bar = this.labels.subject(describePiece(closed, hex), hex);
      return sentence(answerWords.bars, { bar, target: this.object(piece.unit) });
    }
    return undefined;
  }
}
