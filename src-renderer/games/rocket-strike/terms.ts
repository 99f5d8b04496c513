// What makes a match even or uneven between two players.
import type { Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { writeSetup, type Setup } from '#worker/games/rocket-strike/rules/setup.ts';
import type { HandicapTerms } from '#renderer/play/game-ui.ts';

const POINTS_KEYS = ['Points-Red', 'Points-Blue'];
const POINTS_A_STEP = 20;
/** All that the set-up screen can change. The other headers are a mission's. */
const PLAIN_KEYS = ['Hours', 'Immunity'];

const HEAD_START: Phrase = {
  en: 'That side starts with {points} points.',
  ru: 'Эта сторона начинает со счётом {points}.',
};

export function handicap(_setup: Setup, helped: Seat, step: number): HandicapTerms {
  const points = POINTS_A_STEP * step;
  return {
    headers: { [POINTS_KEYS[helped]]: String(points) },
    terms: { phrase: HEAD_START, values: { points } },
  };
}

export function isFair(setup: Setup): boolean {
  return Object.keys(writeSetup(setup)).every((key) => PLAIN_KEYS.includes(key));
}
