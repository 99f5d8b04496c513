import type { Seat } from '#worker/core/game.ts';
import type { Move } from '#worker/protocol/search.ts';
import type { Setup } from '../rules/setup.ts';
import { createState, type State } from '../rules/state.ts';
import { listChoices, MOST_CANDIDATES } from './candidates.ts';
import { Ledger } from './shell-forecast.ts';
import { TurnEnd } from './turn-end.ts';
import { signOf } from './value-network.ts';

/** Sketches this close in value differ only in which squad does what. */
const TIE = 1e-6;

/** A turn, or its first few choices. */
export interface Sketch {
  readonly line: Ledger;
  moves: readonly Move[];
  /** The actor's expected lead, if the script makes the rest. */
  gain: number;
}

/** Finds the best whole turns by the network. It adds a choice at a time, and keeps the best `width` sketches. */
export class Beam {
  readonly #setup: Setup;
  readonly #width: number;
  readonly #turnEnd: TurnEnd;
  readonly #scratch: State;
  readonly #choices = new Int32Array(MOST_CANDIDATES);
  readonly #spare: Sketch[] = [];
  readonly #kept: Sketch[] = [];

  constructor(setup: Setup, width: number) {
    this.#setup = setup;
    this.#width = width;
    this.#turnEnd = new TurnEnd(setup);
    this.#scratch = createState(setup);
  }

  /** The best turns of `side` that end at `time`, best first. They last until the next call. */
  search(root: Ledger, side: Seat, time: number): readonly Sketch[] {
    const sign = signOf(side);
    this.#spare.push(...this.#kept.splice(0));
    const start = this.#copyOf(root);
    start.moves = [];
    start.gain = sign * this.#turnEnd.expect(root, time);
    this.#keep(start);
    while (this.#kept.some(({ line }) => line.awaitsChoice(time))) {
      for (const sketch of this.#kept.splice(0)) {
        if (sketch.line.awaitsChoice(time)) this.#extend(sketch, sign, time);
        else this.#keep(sketch);
      }
    }
    return this.#kept;
  }

  #extend(sketch: Sketch, sign: number, time: number): void {
    const count = listChoices(sketch.line.state, sketch.line.squad, this.#scratch, this.#choices);
    for (let index = 0; index < count; index++) {
      const longer = this.#copyOf(sketch.line);
      longer.line.choose(this.#choices[index], time);
      longer.moves = [...sketch.moves, this.#choices[index]];
      longer.gain = sign * this.#turnEnd.expect(longer.line, time);
      this.#keep(longer);
    }
    this.#spare.push(sketch);
  }

  #copyOf(line: Ledger): Sketch {
    const sketch = this.#spare.pop() ?? { line: new Ledger(this.#setup), moves: [], gain: 0 };
    sketch.line.copyFrom(line);
    return sketch;
  }

  #keep(sketch: Sketch): void {
    const kept = this.#kept;
    const rank = kept.findLastIndex(({ gain }) => gain > sketch.gain - TIE) + 1;
    const isRepeat = rank > 0 && kept[rank - 1].gain < sketch.gain + TIE;
    if (isRepeat || rank === this.#width) this.#spare.push(sketch);
    else {
      kept.splice(rank, 0, sketch);
      this.#spare.push(...kept.splice(this.#width));
    }
  }
}
