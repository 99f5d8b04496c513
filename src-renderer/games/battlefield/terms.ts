// What makes a battle even or uneven between two players.
import type { Seat } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { costOf, formatArmy, type Army } from '#worker/games/battlefield/rules/army.ts';
import { enemyOf } from '#worker/games/battlefield/rules/field.ts';
import { ARMY_HEADERS, type Setup } from '#worker/games/battlefield/rules/setup.ts';
import { writeTerms } from '#worker/games/battlefield/rules/terms.ts';
import type { HandicapTerms } from '#renderer/play/game-ui.ts';

/** The share of its army that the stronger player gives up for each step. */
const SHARE_A_STEP = 0.15;
/** In a fair battle the cheaper army costs at least this share of the dearer. */
const FAIR_SHARE = 0.9;

const SMALLER_ARMY: Phrase = {
  en: 'The other side’s army is cut from {before} points to {after}.',
  ru: 'Войско соперника сокращается с {before} до {after} очков.',
};

/** Takes men one by one from the dearest squad, so that the army keeps its shape. */
function cutTo({ ruleset }: Setup, army: Army, cost: number): Army {
  const cut = army.map((squad) => ({ ...squad }));
  while (costOf(ruleset, cut) > cost) {
    const [dearest] = cut
      .filter(({ men }) => men > 1)
      .sort((one, other) => costOf(ruleset, [other]) - costOf(ruleset, [one]));
    if (!dearest) break;
    dearest.men--;
  }
  return cut;
}

export function handicap(setup: Setup, helped: Seat, step: number): HandicapTerms {
  const side = enemyOf(helped);
  const before = costOf(setup.ruleset, setup.armies[side]);
  const army = cutTo(setup, setup.armies[side], before * (1 - SHARE_A_STEP * step));
  return {
    headers: { [ARMY_HEADERS[side]]: formatArmy(army) },
    terms: { phrase: SMALLER_ARMY, values: { before, after: costOf(setup.ruleset, army) } },
  };
}

const isPlain = ({ ruleset, terms }: Setup): boolean => Object.keys(writeTerms(ruleset, terms)).length === 0;

export function isFair(setup: Setup): boolean {
  const costs = setup.armies.map((army) => costOf(setup.ruleset, army));
  return isPlain(setup) && Math.min(...costs) >= FAIR_SHARE * Math.max(...costs);
}

/** A mission's terms belong to its sides, so those stay as they are. */
export function exchangeSides(setup: Setup): Headers | null {
  const exchanged = ARMY_HEADERS.map((key, side) => [key, formatArmy(setup.armies[enemyOf(side)])]);
  return isPlain(setup) ? Object.fromEntries(exchanged) : null;
}
