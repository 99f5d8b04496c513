import { expect } from 'vitest';
import { Engines } from '#worker/ai/search/engines.ts';
import { Lookahead } from '#worker/coach/lookahead.ts';
import type { Match } from '#worker/core/match.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { coachFor } from '#worker/games/coach-registry.ts';

const engines = new Engines();

export const lookaheadFor = ({ game, opening }: Match) =>
  new Lookahead(coachFor(game), opening.setup, engines);

/** The line in which the side to act plays `texts`, lines of a record that go on until its next turn. */
export function lineIn(match: Match, ...texts: string[]) {
  const { legs, definition } = lookaheadFor(match);
  const fork = match.fork();
  for (const text of texts) fork.playText(text);
  const actions = fork.log.slice(match.log.length).map(({ action }) => action);
  return legs.lineOf(match.state, match.actor, actions, definition.ai.defenceRules.endTurn);
}

/** Whole sentences, each in its own alphabet, with no blank left or filled with nonsense. */
export function expectProse({ en, ru }: Phrase) {
  expect(en).toMatch(/^[A-Z\d][^а-яё]+[.!?]$/);
  expect(ru).toMatch(/^[А-ЯЁ\d].*[а-яё].*[.!?]$/);
  expect(`${en} ${ru}`).not.toMatch(/[{}]|undefined|NaN|object Object| {2}| [,.]/);
}
