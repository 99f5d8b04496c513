// What makes a war even or uneven between two players.
import type { Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { rulesOf } from '#worker/games/steam-diesel/rules/ruleset.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import type { HandicapTerms } from '#renderer/play/game-ui.ts';

const STOCK_KEYS = ['West-Stock', 'East-Stock'];
const STOCK_A_STEP = 30;

const HEAD_START: Phrase = {
  en: 'That side starts with {stock} more fuel and as much water.',
  ru: 'Эта сторона получает в начале по {stock} ед. топлива и воды.',
};

export function handicap(_setup: Setup, helped: Seat, step: number): HandicapTerms {
  const stock = STOCK_A_STEP * step;
  return {
    headers: { [STOCK_KEYS[helped]]: `${stock} ${stock}` },
    terms: { phrase: HEAD_START, values: { stock } },
  };
}

/** A game of a few turns is a draw against any level. */
export function isFair({ ruleset, map, turns, scenario }: Setup): boolean {
  return !scenario && 2 * turns >= rulesOf(ruleset).maps[map.size.id].turns;
}
