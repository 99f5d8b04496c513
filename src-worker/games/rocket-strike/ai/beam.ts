import type { Seat } from '#worker/core/game.ts';
import type { Move } from '#worker/protocol/search.ts';
import type { Setup } from '../rules/setup.ts';
import { createState, type State } from '../rules/state.ts';
import { listChoices, MOST_CANDIDATES } from './candidates.ts';
import { ShellForecast } from './shell-forecast.ts';
import { TurnEnd } from './turn-end.ts';
import { signOf } from './value-network.ts';

/** Turns this close in value differ only in which squad does what. */
const TIE = 1e-6;

/** A turn, or its first few choices. */
export interface PartialTurn {
  readonly line: ShellForecast;
  moves: readonly Move[];
  /** The actor's expected lead, if the script makes the rest. */
  gain: number;
}

/** Finds the best whole turns by the network. It adds a choice at a time, and keeps the best `width`. */
export class Beam {
  readonly #setup: Setup;
  readonly #width: number;
  readonly #turnEnd: TurnEnd;
  readonly #scratch: State;
  readonly #choices = new Int32Array(MOST_CANDIDATES);
  readonly #spare: PartialTurn[] = [];
  readonly #kept: PartialTurn[] = [];

  constructor(setup: Setup, width: number) {
    this.#setup = setup;
    this.#width = width;
    this.#turnEnd = new TurnEnd(setup);
    this.#scratch = createState(setup);
  }

  /** The best turns of `side` that end at `time`, best first. They last until the next call. */
  search(root: ShellForecast, side: Seat, time: number): readonly PartialTurn[] {
    const sign = signOf(side);
    this.#spare.push(...this.#kept.splice(0));
    const start = this.#copyOf(root);
    start.moves = [];
    start.gain = sign * this.#turnEnd.expect(root, time);
    this.#keep(start);
    while (this.#kept.some(({ line }) => line.awaitsChoice(time))) {
      for (const partial of this.#kept.splice(0)) {
        if (partial.line.awaitsChoice(time)) this.#extend(partial, sign, time);
        else this.#keep(partial);
      }
    }
    return this.#kept;
  }

  #extend(partial: PartialTurn, sign: number, time: number): void {
    const count = listChoices(partial.line.state, partial.line.squad, this.#scratch, this.#choices);
    for (let index = 0; index < count; index++) {
      const longer = this.#copyOf(partial.line);
      longer.line.choose(this.#choices[index], time);
      longer.moves = [...partial.moves, this.#choices[index]];
      longer.gain = sign * this.#turnEnd.expect(longer.line, time);
      this.#keep(longer);
    }
    this.#spare.push(partial);
  }

  #copyOf(line: ShellForecast): PartialTurn {
    const partial = this.#spare.pop() ?? { line: new ShellForecast(this.#setup), moves: [], gain: 0 };
    partial.line.copyFrom(line);
    return partial;
  }

  #keep(partial: PartialTurn): void {
    const kept = this.#kept;
    const rank = kept.findLastIndex(({ gain }) => gain > partial.gain - TIE) + 1;
    const isRepeat = rank > 0 && kept[rank - 1].gain < partial.gain + TIE;
    if (isRepeat || rank === this.#width) this.#spare.push(partial);
    else {
      kept.splice(rank, 0, partial);
      this.#spare.push(...kept.splice(this.#width));
    }
  }
}
