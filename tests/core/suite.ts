import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ActionList, CHANCE, NOBODY, RESIGN, SPECTATOR, type Game } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { readAction, whyIllegal, writeAction } from '#worker/core/notation.ts';
import { newOpening } from '#worker/core/opening.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import { wordsOf } from '#worker/core/spelling.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';

const MOST_ACTIONS = 100_000;
const SAMPLES_A_GAME = 40;

function listed(game: Game, state: unknown) {
  const list = new ActionList();
  game.listActions(state, list);
  return list.toArray();
}

function playRandomGame(game: Game, headers: Headers, seed: number) {
  const match = new Match(newOpening(game, headers, seed));
  const random = new Random(seed);
  const list = new ActionList();
  for (match.rollDice(); match.actor !== NOBODY && match.log.length < MOST_ACTIONS; match.rollDice()) {
    game.listActions(match.state, list);
    match.play(list.at(random.below(list.length)));
  }
  return match;
}

/** Positions spread evenly over a finished match. */
function* samples(match: Match) {
  const stride = Math.ceil(match.log.length / SAMPLES_A_GAME);
  const state = match.stateAt(0);
  for (const [index, entry] of match.log.entries()) {
    if (index % stride === 0) yield { state: structuredClone(state), entry };
    match.game.apply(state, entry.action);
  }
}

/**
 * The contract that every game must keep, checked on seeded random games of each set-up.
 * `mayBeUnlisted` names the legal actions that the list leaves out on purpose, such as longer paths.
 */
export function describeGameContract(
  game: Game,
  setups: Record<string, Headers>,
  { seeds = 4, mayBeUnlisted = (text: string) => text === 'resign' } = {},
) {
  describe.each(Object.entries(setups))(`the contract, kept by ${game.id}: %s`, (_name, headers) => {
    let played: Match[] | undefined;
    const matches = () =>
      (played ??= Array.from({ length: seeds }, (_, seed) => playRandomGame(game, headers, seed + 1)));
    const positions = () => matches().flatMap((match) => [...samples(match)].map((at) => ({ match, ...at })));

    test('games end, with an outcome and nothing left to play', () => {
      for (const match of matches()) {
        expect(match.actor).toBe(NOBODY);
        expect(match.outcome?.cause).toMatch(/^[a-z-]+$/);
        expect(listed(game, match.state)).toEqual([]);
      }
      for (const { state } of positions()) expect(game.outcome(state)).toBeNull();
    });

    test('listed actions are distinct, legal, and survive their notation', () => {
      const random = new Random(1);
      for (const { state } of positions()) {
        const actions = listed(game, state);
        expect(new Set(actions).size).toBe(actions.length);
        expect(actions.filter((action) => !Number.isSafeInteger(action) || action < 0)).toEqual([]);
        const some = random.shuffle(actions).slice(0, 150);
        const texts = some.map((action) => writeAction(game, state, action));
        expect(texts.join(' ')).not.toMatch(/[#:\n]/);
        expect(texts.map((text) => readAction(game, state, text.toUpperCase()))).toEqual(some);
      }
    });

    test('an action from another moment is either listed or refused in both languages', () => {
      const random = new Random(2);
      const texts = matches().flatMap((match) => match.log.map((entry) => entry.text));
      for (const { state } of positions()) {
        const legal = new Set(listed(game, state));
        for (let attempt = 0; attempt < 30; attempt++) {
          const text = random.pick(texts);
          const action = game.parseAction(state, wordsOf(text));
          if (action === null || legal.has(action)) continue;
          const reason = whyIllegal(game, state, action);
          if (!reason) expect(mayBeUnlisted(text), `“${text}” is legal but unlisted`).toBe(true);
          else {
            expect(formatPhrase('en', reason.phrase, reason.values)).toMatch(/[a-z]/);
            expect(formatPhrase('ru', reason.phrase, reason.values)).toMatch(/[а-я]/);
          }
        }
      }
    });

    test('jumbled notation is refused or playable, and never throws', () => {
      const words = matches().flatMap((match) => match.log.flatMap((entry) => wordsOf(entry.text)));
      const odd = ['', '0', '-1', '999', '1e9', 'z99', '99,999', 'constructor', '__proto__'];
      const word = fc.oneof(fc.constantFrom(...new Set(words)), fc.constantFrom(...odd));
      const verb = fc.constantFrom(...new Set(positions().map(({ entry }) => wordsOf(entry.text)[0])));
      const moment = fc.constantFrom(...positions().map(({ state }) => ({ state })));
      const property = fc.property(
        moment,
        verb,
        fc.array(word, { maxLength: 4 }),
        ({ state }, first, rest) => {
          const action = game.parseAction(state, [first, ...rest]);
          if (action === null) return;
          const reason = whyIllegal(game, state, action);
          if (reason) expect(formatPhrase('en', reason.phrase, reason.values)).not.toMatch(/undefined|NaN/);
          else expect(readAction(game, state, writeAction(game, state, action))).toBe(action);
        },
      );
      fc.assert(property, { seed: 3, numRuns: 1500 });
    });

    test('a record replays to the same state and the same text', () => {
      for (const match of matches()) {
        const text = formatRecord({ match, title: '' });
        const again = parseRecord(text, 0);
        expect(again.match.state).toEqual(match.state);
        expect(formatRecord(again)).toBe(text);
      }
    });

    test('collecting events changes nothing, and a copy plays on like its original', () => {
      for (const { match, state, entry } of positions()) {
        const copy = match.stateAt(0);
        game.copyState(match.state, copy);
        game.copyState(state, copy);
        const events: unknown[] = [];
        game.apply(state, entry.action, events);
        game.apply(copy, entry.action);
        expect(copy).toEqual(state);
        expect(structuredClone(events)).toEqual(events);
      }
    });

    test('the side to act may resign', () => {
      for (const { state, entry } of positions().filter((at) => at.entry.actor !== CHANCE)) {
        game.apply(state, RESIGN);
        expect(game.actor(state)).toBe(NOBODY);
        expect(game.outcome(state)?.winner).toBe(game.seats === 1 ? null : 1 - entry.actor);
      }
    });

    const { secrets } = game;
    if (!secrets) return;

    test('a retold log is legal, and ends in the same view', () => {
      const random = new Random(5);
      for (const match of matches()) {
        for (const viewer of [0, 1, SPECTATOR]) {
          const length = random.below(match.log.length);
          const actions = match.log.slice(0, length).map((entry) => entry.action);
          const retold = new Match(match.opening);
          for (const action of secrets.retell(match.stateAt(0), actions, viewer, random)) retold.play(action);
          expect(retold.view(viewer)).toEqual(secrets.view(match.stateAt(length), viewer));
        }
      }
    });

    test('an imagined world has the same view, and the view fixes the legal actions', () => {
      const random = new Random(4);
      for (const { match, state, entry } of positions()) {
        for (let seat = 0; seat < game.seats; seat++) {
          const view = secrets.view(state, seat);
          const world = match.stateAt(0);
          secrets.imagine(view, seat, random, world);
          expect(secrets.view(world, seat)).toEqual(view);
          if (seat === entry.actor) expect(listed(game, view)).toEqual(listed(game, state));
        }
      }
    });
  });
}
