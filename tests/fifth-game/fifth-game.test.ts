import { render } from 'svelte/server';
import { expect, test, vi } from 'vitest';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import type { HeaderReader } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening, publicHeaders } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { SearchWorker } from '#worker/search-worker.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import SessionScreen from '#renderer/play/frame/SessionScreen.svelte';
import { historyOf, newGameOf } from '#renderer/play/saves.ts';
import { PERSON } from '#renderer/play/seats.ts';
import { GameSession } from '#renderer/play/session/game-session.svelte.ts';
import { describeGameContract } from '../core/suite.ts';
import { pebblesAi } from './ai.ts';
import { END, pebbles, TAKE } from './rules.ts';
import { pebblesUi } from './ui.ts';

// The registries stand in for those that a real fifth game would add a line to. No other shared code knows it.
vi.mock('#worker/games/registry.ts', async () => {
  const { pebbles } = await import('./rules.ts');
  return {
    games: [pebbles],
    gameCalled: () => pebbles,
    gameNamedIn: (headers: HeaderReader) => headers.choice('Game', [pebbles.id]) && pebbles,
  };
});
vi.mock('#worker/games/ai-registry.ts', async () => {
  const { pebblesAi } = await import('./ai.ts');
  return { aiFor: () => pebblesAi };
});
vi.mock('#worker/games/coach-registry.ts', async () => {
  const { pebblesCoach } = await import('./coach.ts');
  return { coachFor: () => pebblesCoach };
});
vi.mock('#renderer/app/bridge.ts', () => ({ ask: async () => null }));
vi.hoisted(() => vi.stubGlobal('location', { hash: '' }));
settings.current = { ...settings.current, animation: false, sound: false };

const HOUSE = { House: 'heap.size 13, take.most 4' };
const newMatch = (headers = {}) => new Match(newOpening(pebbles, headers, 1));

describeGameContract(pebbles, { standard: {}, 'house rules': HOUSE });

test.each(['hard', 'mcts:3000'])('%s wins a won heap against a perfect opponent', (name) => {
  for (const match of [newMatch(), newMatch(HOUSE)]) {
    const players = [name, 'minimax:100000'].map((each) =>
      playerNamed(pebblesAi, each)!(match.opening.setup, new Engines()),
    );
    playOut(match, players, new Random(1));
    expect(match.outcome).toEqual({ winner: 0, cause: 'last-pebble' });
  }
});

test('the search worker reviews a turn, and finds the one that wins', () => {
  const match = newMatch();
  const before = match.view(0);
  for (const action of [TAKE, END]) match.play(action);
  const choice = { view: before, actions: [TAKE, END], result: match.view(0), position: 0, isJudged: true };
  expect(new SearchWorker(0, 1).review(publicHeaders(match.opening), choice)?.mistake).toMatchObject({
    better: [TAKE, TAKE, END],
    remedy: { en: 'Pebbles left: 8.' },
  });
});

test('its screen gets the whole frame: the status line, the log, refusals and undo', async () => {
  const saved = { ...newGameOf(newMatch(), { title: 'On the beach', seats: [PERSON, PERSON] }), id: 1 };
  const session = new GameSession(pebblesUi, saved, historyOf(saved));
  const page = () => render(SessionScreen, { props: { session } }).body;
  session.flow.resume();
  await session.screen.perform([TAKE, TAKE, TAKE]);
  await session.screen.perform([TAKE]);
  for (const text of [
    'On the beach',
    'Turn 1',
    'Pebbles left: 7.',
    'A pebble is taken.',
    'A turn takes at most 3.',
    'End turn',
  ])
    expect(page()).toContain(text);
  session.undo();
  expect(page()).toContain('Pebbles left: 10.');
});

test('its rulebook follows house rules', () => {
  const { ruleset } = newMatch(HOUSE).opening;
  expect(render(pebblesUi.Rulebook, { props: { ruleset } }).body).toContain(
    '13 pebbles, and a turn takes up to 4',
  );
});
