import { afterEach, describe, expect, test, vi } from 'vitest';
import { CHANCE, RESIGN, type Game } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening, publicHeaders } from '#worker/core/opening.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { gameCalled } from '#worker/games/registry.ts';
import type { SeatHolder } from '#worker/protocol/bridge.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';
import * as battlefield from '#renderer/games/battlefield/terms.ts';
import * as rocketStrike from '#renderer/games/rocket-strike/terms.ts';
import * as steamDiesel from '#renderer/games/steam-diesel/terms.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { historyOf, newGameOf } from '#renderer/play/saves.ts';
import { COMPUTER, PERSON } from '#renderer/play/seats.ts';
import { StoredGame } from '#renderer/play/session/stored-game.svelte.ts';
import { CLOCK_EXTRA, GameClock } from '#renderer/play/terms/clock.svelte.ts';
import { withHandicap } from '#renderer/play/terms/handicap.ts';
import { rematchOf } from '#renderer/play/terms/rematch.ts';
import { scriptedMatch, SKIRMISH } from '../core/records.ts';

vi.mock('#renderer/app/language.ts', () => ({}));
afterEach(() => vi.unstubAllGlobals());

const HOOKS = { battlefield, 'steam-diesel': steamDiesel, 'rocket-strike': rocketStrike };
const GUESTS: SeatHolder[] = ['Anna', 'Boris'].map((guest) => ({ kind: 'person', guest }));

function uiOf(id: keyof typeof HOOKS) {
  const side = { en: 'Side', ru: 'Сторона' };
  return { ...HOOKS[id], game: gameCalled(id) as Game, seatNames: [side, side] } as unknown as GameUi;
}

const finished = (match: Match, extras = {}, seats = GUESTS) => ({
  match,
  extras,
  seats,
  title: 'Cup',
  parentId: null,
});

describe.each(['battlefield', 'steam-diesel', 'rocket-strike'] as const)('in %s', (id) => {
  const ui = uiOf(id);
  const even = newOpening(ui.game, {}, 7);

  test('every handicap is another set-up that is not fair, and its record replays', () => {
    const openings = [0, 1].flatMap((seat) =>
      [1, 2, 3].map((step) => withHandicap(ui, even, { seat, step }).opening),
    );
    expect([even, ...openings].map(({ setup }) => ui.isFair?.(setup))).toEqual([
      true,
      ...openings.map(() => false),
    ]);
    const records = openings.map((opening) => formatRecord({ match: new Match(opening), title: '' }));
    expect(new Set(records).size).toBe(openings.length);
    expect(records.map((text) => formatRecord(parseRecord(text, 0)))).toEqual(records);
  });

  test('rematches keep the title, wind up the clock, and neither move a handicap nor add it again', () => {
    const { opening, extras } = withHandicap(ui, even, { seat: 1, step: 2 });
    const control = { minutes: 5, increment: 10 };
    const second = rematchOf(
      ui,
      finished(new Match(opening), { ...extras, [CLOCK_EXTRA]: { ...control, used: [9, 9] } }),
      1,
    );
    const helped = second.details.seats.indexOf(GUESTS[1]);
    expect(second.details).toMatchObject({ title: 'Cup', extras: { handicap: { seat: helped, step: 2 } } });
    expect(second.details.extras?.[CLOCK_EXTRA]).toEqual(control);
    const third = rematchOf(ui, finished(second.match, second.details.extras, [...second.details.seats]), 2);
    expect(publicHeaders(third.match.opening)).toEqual(publicHeaders(opening));
  });
});

test('in Battlefield two people change sides with their armies, and a person and the computer do not', () => {
  const ui = uiOf('battlefield');
  const match = new Match(newOpening(ui.game, {}, 7));
  const again = rematchOf(ui, finished(match), 1);
  expect(again.details.seats).toEqual(GUESTS.toReversed());
  expect(publicHeaders(again.match.opening)['Army-A']).toBe(publicHeaders(match.opening)['Army-B']);
  expect(formatPhrase('en', again.order!.phrase, again.order!.values)).toContain('Boris attacks');
  expect(rematchOf(ui, finished(match, {}, [PERSON, COMPUTER]), 1).details.seats).toEqual([PERSON, COMPUTER]);
});

test.each(['steam-diesel', 'rocket-strike'] as const)(
  'in %s the other person moves first, as is foretold',
  (id) => {
    const match = scriptedMatch(id, 3);
    const lots = match.log.findIndex(({ actor }) => actor === CHANCE);
    const former = match.log.slice(lots).find(({ actor }) => actor !== CHANCE)!.actor;
    for (let seed = 0; seed < 6; seed++) {
      const again = rematchOf(uiOf(id), finished(match), seed);
      for (const { action } of match.log.slice(0, lots)) again.match.play(action);
      again.match.rollDice();
      expect(again.match.actor).toBe(1 - former);
      expect(again.order?.values?.side).toMatchObject({ en: ['Anna', 'Boris'][1 - former] });
    }
  },
);

describe('the game clock', () => {
  function open(extras: StoredGame['extras']) {
    const game = newGameOf(parseRecord(SKIRMISH, 0).match, { title: '', seats: GUESTS, extras });
    const stored = new StoredGame({ ...game, id: null, isScratch: true }, historyOf(game), () => []);
    return { stored, clock: GameClock.of(stored)! };
  }

  test('charges only the seat that it is given, never for a sleep, and goes on from what it stored', () => {
    const { stored, clock } = open({ [CLOCK_EXTRA]: { minutes: 1, increment: 10 } });
    const allowed = 60_000 + stored.match.turn * 10_000;
    clock.tick(0, 1000);
    clock.tick(null, 1000);
    clock.tick(0, 3_600_000);
    const reopened = open(stored.extras).clock;
    expect([reopened.left(0), reopened.left(1)]).toEqual([allowed - 3000, allowed]);
    stored.history.moveTo(0);
    clock.tick(1, 0);
    expect(clock.left(1)).toBe(allowed);
  });

  test('falls at zero, and a record keeps that ending beside the players’ names', () => {
    const { stored, clock } = open({ [CLOCK_EXTRA]: { minutes: 1, increment: 0, used: [59_500, 0] } });
    expect([clock.tick(0, 400), clock.tick(0, 400)]).toEqual([false, true]);
    stored.history.perform([RESIGN]);
    const about = { players: ['Game: leviathan', '"Б" #1 ```'], isLostOnTime: true };
    const text = formatRecord({ match: stored.match, title: '', ...about });
    expect(parseRecord(text, 0)).toMatchObject({ ...about, notes: [] });
    const doctored = parseRecord(text.replace('resign\n', '').replace('leviathan"', 'leviathan'), 0);
    expect([doctored.isLostOnTime, doctored.players?.[0], doctored.notes.length]).toEqual([undefined, '', 1]);
  });
});
