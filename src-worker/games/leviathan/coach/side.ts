import type { Difference } from '#worker/coach/definition.ts';
import { paragraph, sentence } from '#worker/coach/sentences.ts';
import { listOf, type Message } from '#worker/core/phrase.ts';
import { planEconomy } from '../rules/economy.ts';
import { EMPTY, type Kind } from '../rules/kinds.ts';
import type { State } from '../rules/state.ts';
import { buildsIn, pointAt, type ColonyLine } from './facts.ts';
import { purposeOf } from './purposes.ts';
import { newObject, type Piece } from './words/grammar.ts';
import { growthWords as words } from './words/growth.ts';

/** In materials. What a colony makes in every turn counts for more than what it holds once. */
export const WORTH = {
  energy: 1.5,
  output: 2,
  made: 1.6,
  saved: 0.8,
  build: 1.4,
  chamber: 2,
  weapon: 1.8,
  site: 0.5,
};

/** A line, and what its colony can do in the next turn. */
export class Side {
  readonly line: ColonyLine;
  /** As the player ends the turn, and as the next begins. */
  readonly ended: State;
  readonly next: State;
  readonly energy: number;
  readonly output: number;
  /** The builds that the other line does not make. */
  readonly own: readonly Piece[];

  constructor(line: ColonyLine, other: ColonyLine) {
    this.line = line;
    this.ended = line.orders.after;
    this.next = line.reply.after;
    this.energy = planEconomy(this.next, Infinity).energy;
    this.output = planEconomy(this.next, 0).materials - this.next.materials;
    this.own = buildsIn(line.orders).filter(({ kind, cell }) =>
      buildsIn(other.orders).every((built) => built.kind !== kind || built.cell !== cell),
    );
  }

  /** The first of its own builds that is wanted and lasts until the next turn. */
  lasting(isWanted: (kind: Kind) => boolean): Piece | undefined {
    return this.own.find(({ kind, cell }) => isWanted(kind) && this.next.kind[cell] !== EMPTY);
  }

  get spending(): Message {
    const built = buildsIn(this.line.orders).map((piece) => newObject(this.ended, piece));
    return built.length > 0
      ? sentence(words.builds, { built: listOf(built) })
      : sentence(words.buildsNothing);
  }

  /** A difference's remedy and piece, for one of its builds. */
  recommend(built: Piece, gain = purposeOf(built, this.line.orders)): Pick<Difference, 'remedy' | 'piece'> {
    return {
      remedy: paragraph(sentence(words.thisBuilds, { built: newObject(this.ended, built) }), gain),
      piece: pointAt(this.line, built.cell),
    };
  }
}

export type Finder = (worse: Side, better: Side) => Difference | false | undefined;
