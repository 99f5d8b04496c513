import { NOBODY, RESIGN, type Game } from '#worker/core/game.ts';
import type { Ruleset, RuleTable } from '#worker/core/ruleset.ts';

// Pebbles: each turn takes at least one from a heap, up to a limit, and whoever takes the last wins.

type Name = 'heap.size' | 'take.most';

const RULES_1: RuleTable<Name> = {
  'heap.size': {
    value: 10,
    min: 1,
    max: 40,
    mark: 'given',
    rule: 'P1',
    words: { en: 'Pebbles in the heap', ru: 'Камешков в куче' },
  },
  'take.most': {
    value: 3,
    min: 1,
    max: 9,
    mark: 'given',
    rule: 'P2',
    words: { en: 'Most taken in a turn', ru: 'Наибольшее число за ход' },
  },
};

export const TAKE = 0;
export const END = 1;
const VERBS = ['take', 'end'];

export interface Setup {
  readonly ruleset: Ruleset<Name>;
}

export interface State {
  readonly most: number;
  left: number;
  taken: number;
  turn: number;
  winner: number | null;
}

export interface Taken {
  readonly seat: number;
}

const actor = ({ turn, winner }: State) => (winner === null ? (turn - 1) % 2 : NOBODY);

function refusal({ taken, most }: State, action: number) {
  if (action === END) return taken === 0 ? { kind: 'none-taken' } : null;
  return taken === most ? { kind: 'enough', most } : null;
}

export const pebbles: Game<Setup, State, Taken> = {
  id: 'pebbles',
  seats: 2,
  ruleTables: [RULES_1],
  refusalWords: {
    'none-taken': { en: 'Take a pebble first.', ru: 'Сначала возьмите камешек.' },
    enough: { en: 'A turn takes at most {most}.', ru: 'За ход можно взять не больше {most}.' },
  },
  completeHeaders: (chosen) => chosen,
  readSetup: (_headers, ruleset) => ({ ruleset }),
  writeSetup: () => ({}),
  createState: ({ ruleset: { numbers } }) => ({
    most: numbers['take.most'],
    left: numbers['heap.size'],
    taken: 0,
    turn: 1,
    winner: null,
  }),
  copyState: (from, to) => void Object.assign(to, from),
  actor,
  turn: (state) => state.turn,
  outcome: ({ winner, left }) =>
    winner === null ? null : { winner, cause: left > 0 ? 'resigned' : 'last-pebble' },
  listActions(state, out) {
    out.clear();
    for (const action of [TAKE, END]) if (state.winner === null && !refusal(state, action)) out.push(action);
  },
  refusal,
  apply(state, action, events) {
    const seat = actor(state);
    if (action === RESIGN) {
      state.winner = 1 - seat;
    } else if (action === END) {
      state.turn++;
      state.taken = 0;
    } else {
      state.taken++;
      if (--state.left === 0) state.winner = seat;
      events?.push({ seat });
    }
  },
  formatAction: (_state, action) => VERBS[action],
  parseAction: (_state, [verb, ...rest]) =>
    rest.length === 0 && VERBS.includes(verb) ? VERBS.indexOf(verb) : null,
};
