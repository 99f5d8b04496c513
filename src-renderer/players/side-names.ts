// While a game is on show, its sides are called by the names of the people who hold them.
import { createSubscriber } from 'svelte/reactivity';
import type { Seat } from '#worker/core/game.ts';
import { literally, verbatim, type Phrase } from '#worker/core/phrase.ts';

/** A sentence whose subject is a side. `named` words it for a person, whose gender is unknown. */
export interface SidePhrase extends Phrase {
  readonly named?: Partial<Phrase>;
}

interface Table {
  readonly sides: readonly Phrase[];
  /** Empty for a side that keeps its own name. */
  nameAt(seat: Seat): string;
}

let table: Table | null = null;
let announce = (): void => {};
const follow = createSubscriber((update) => void (announce = update));
const usualNames = new WeakMap<Phrase, Phrase>();

function personBehind(side: Phrase): string {
  follow();
  const seat = table?.sides.indexOf(side) ?? -1;
  return table && seat >= 0 ? table.nameAt(seat) : '';
}

/** A game declares its sides through this, and every prompt, log line and scoreboard that says one then follows. */
export function sidesCalled(usual: readonly Phrase[]): readonly Phrase[] {
  return usual.map((name) => {
    const side: Phrase = {
      get en() {
        return literally(personBehind(side)) || name.en;
      },
      get ru() {
        return literally(personBehind(side)) || name.ru;
      },
    };
    usualNames.set(side, name);
    return side;
  });
}

/** The side's own name, whoever holds it. */
export function usualName(side: Phrase): Phrase {
  return usualNames.get(side) ?? side;
}

/** For a game that is not on show: `name`, or the side's own if that is empty. */
export function sideHeldBy(side: Phrase, name: string): Phrase {
  return name ? verbatim(name) : usualName(side);
}

export function wordingFor(side: Phrase, { named, ...usual }: SidePhrase): Phrase {
  return personBehind(side) ? { ...usual, ...named } : usual;
}

/** It holds until the returned function is called, or another game is shown. */
export function showNames(shown: Table): () => void {
  table = shown;
  announce();
  return () => {
    if (table !== shown) return;
    table = null;
    announce();
  };
}
