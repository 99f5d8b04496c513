import type { Action } from '#worker/core/game.ts';
import {
  argumentOf,
  isVerb,
  kindDrawn,
  placeDrawn,
  sideAction,
  squadAction,
  squadOf,
  taskArgument,
  verbOf,
  type Verb,
} from './actions.ts';
import { DUEL_DIE } from './duels.ts';
import { ALL_CELLS, cellName } from './range/grid.ts';
import { parsePlacement, placementName, PLACEMENTS } from './range/layout.ts';
import { SITES } from './range/range.ts';
import { numberOf, SQUADS_OF } from './squad.ts';
import { TASK_KINDS, type State } from './state.ts';
import { PLACE_WORDS } from './terrain.ts';

/** How a verb's argument is spelt. `read` gives a negative number for words that spell none. */
interface Spelling {
  write(argument: number): string;
  read(text: string): number;
}

const oneOf = (words: readonly string[]): Spelling => ({
  write: (argument) => words[argument],
  read: (text) => words.indexOf(text),
});

const CELL_WORDS = ALL_CELLS.map((cell) => cellName(cell).toLowerCase());

const nothing = oneOf(['']);
const cell = oneOf(CELL_WORDS);
const place = oneOf(PLACE_WORDS);
const target = oneOf([...CELL_WORDS, ...SITES.map((site) => PLACE_WORDS[site])]);

const placement: Spelling = {
  write: (index) => placementName(PLACEMENTS[index]).toLowerCase(),
  read: (text) => parsePlacement(text.replace(/ ?- ?/, '-'))?.index ?? -1,
};

const task: Spelling = {
  write: (argument) => `${kindDrawn(argument)} ${place.write(placeDrawn(argument))}`,
  read(text) {
    const kind = TASK_KINDS.find((known) => text.startsWith(`${known} `));
    const where = kind ? place.read(text.slice(kind.length + 1)) : -1;
    return kind && where >= 0 ? taskArgument(kind, where) : -1;
  },
};

const GRAMMAR: Readonly<Record<Verb, { readonly squad?: true; readonly argument: Spelling }>> = {
  hide: { argument: placement },
  walk: { squad: true, argument: place },
  drop: { squad: true, argument: nothing },
  pick: { squad: true, argument: oneOf(['shells', 'engine', 'crate']) },
  take: { squad: true, argument: oneOf(['shell', 'engine']) },
  search: { squad: true, argument: nothing },
  assemble: { squad: true, argument: nothing },
  meet: { squad: true, argument: nothing },
  claim: { squad: true, argument: nothing },
  rocket: { argument: target },
  shell: { argument: target },
  ask: { argument: cell },
  end: { argument: nothing },
  lot: { argument: oneOf(['red', 'blue']) },
  roll: { argument: oneOf(Array.from({ length: DUEL_DIE + 1 }, (_, face) => String(face))) },
  fall: { argument: place },
  gunsmith: { argument: place },
  task: { argument: task },
  informer: { argument: cell },
};

export function formatAction(state: State, action: Action): string {
  const verb = verbOf(action);
  const { squad, argument } = GRAMMAR[verb];
  const number = squad ? ` ${numberOf(squadOf(state, action))}` : '';
  return `${verb}${number} ${argument.write(argumentOf(action))}`.trimEnd();
}

export function parseAction(state: State, [verb, ...rest]: readonly string[]): Action | null {
  if (!isVerb(verb)) return null;
  const grammar = GRAMMAR[verb];
  const argument = grammar.argument.read(rest.slice(grammar.squad ? 1 : 0).join(' '));
  if (argument < 0) return null;
  if (!grammar.squad) return sideAction(verb, argument);
  const squad = SQUADS_OF[state.side].find((own) => String(numberOf(own)) === rest[0]);
  return squad === undefined ? null : squadAction(verb, squad, argument);
}
