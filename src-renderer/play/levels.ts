import type { Phrase } from '#worker/core/phrase.ts';
import { EFFORTS, type Level } from '#worker/protocol/levels.ts';
import ratings from '#worker/protocol/ratings.json' with { type: 'json' };
import { say } from '#renderer/app/language.ts';
import { anchorOf } from '#renderer/players/ratings.ts';

/** Any finer figure would be lost in a rating's interval. */
const RATING_STEP = 10;

const NOTES: Readonly<Record<Level, Phrase>> = {
  novice: {
    en: 'For a first game. It misses threats and forgets its pieces.',
    ru: 'Для первой партии. Не видит угроз и забывает о своих силах.',
  },
  easy: {
    en: 'Knows what it wants, but slips on most turns.',
    ru: 'Знает, чего хочет, но ошибается почти каждый ход.',
  },
  casual: {
    en: 'Plays sensibly, and often leaves you a chance.',
    ru: 'Играет разумно, но часто даёт вам шанс.',
  },
  normal: {
    en: 'Punishes plain mistakes, and makes some of its own.',
    ru: 'Наказывает за явные ошибки, но и сам ошибается.',
  },
  skilled: {
    en: 'Weighs your replies, and seldom slips.',
    ru: 'Учитывает ваши ответы и ошибается редко.',
  },
  strong: {
    en: 'Compares many plans, and hardly ever slips.',
    ru: 'Сравнивает много планов и почти не ошибается.',
  },
  hard: {
    en: 'Makes no slips, and thinks for {seconds, number} s a turn; longer on big maps.',
    ru: 'Не зевает и думает {seconds, number} с за ход, на больших картах дольше.',
  },
  master: {
    en: 'Thinks longest: {seconds, number} s a turn; longer on big maps.',
    ru: 'Думает дольше всех: {seconds, number} с за ход, на больших картах больше.',
  },
};

/** How a level plays, in a line. */
export function describeLevel(level: Level): string {
  return say(NOTES[level], { seconds: EFFORTS[level].seconds });
}

/** Null in a solo game, whose levels are rated as set-ups and not as players. */
export function ratingOf(gameId: string, level: Level): number | null {
  const anchor = gameId in ratings ? anchorOf(gameId, level) : null;
  return anchor && Math.round(anchor.rating / RATING_STEP) * RATING_STEP;
}
