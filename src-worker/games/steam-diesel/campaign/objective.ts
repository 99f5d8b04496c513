import type { Seat } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { hexName } from '../rules/hex.ts';
import type { Objective } from '../rules/scenario.ts';
import type { Setup } from '../rules/setup.ts';
import { pieceNames } from '../rules/units.ts';

const TURNS = {
  en: '{turns, plural, one {# turn} other {# turns}}',
  ru: '{turns, plural, one {# ход} few {# хода} other {# ходов}}',
};
const SITES = {
  en: '{count, plural, one {a mine or well} other {# mines and wells at once}}',
  ru: '{count, plural, one {шахтой или колодцем} other {# шахтами и колодцами одновременно}}',
};

const onPoints: Phrase = {
  en: `Destroy the enemy’s headquarters or army, or lead on points after ${TURNS.en}.`,
  ru: `Уничтожьте штаб или войско противника либо наберите больше очков за ${TURNS.ru}.`,
};
const raze: Phrase = {
  en: `Destroy the enemy’s headquarters or army within ${TURNS.en}.`,
  ru: `За ${TURNS.ru} уничтожьте штаб или всё войско противника.`,
};
const survive: Phrase = {
  en: `Keep your headquarters and at least one unit for ${TURNS.en}.`,
  ru: `Продержитесь ${TURNS.ru}: сохраните штаб и хотя бы один юнит.`,
};

/** For the side that has the objective, and for the side that must thwart it. */
const words: Readonly<Record<Objective['kind'], readonly [Phrase, Phrase]>> = {
  sites: [
    { en: `Own ${SITES.en}, within ${TURNS.en}.`, ru: `За ${TURNS.ru} завладейте ${SITES.ru}.` },
    {
      en: `Hold out for ${TURNS.en}, and never let the enemy own ${SITES.en}.`,
      ru: `Продержитесь ${TURNS.ru} и не дайте противнику завладеть ${SITES.ru}.`,
    },
  ],
  deliver: [
    {
      en: `Bring your {piece} to {hex} within ${TURNS.en}. You lose if none is left alive.`,
      ru: `За ${TURNS.ru} доставьте на {hex} юнит «{piece}». Если таких не останется, вы проиграете.`,
    },
    {
      en: `Hold out for ${TURNS.en}, and keep every enemy {piece} off {hex}. You also win if none is left alive.`,
      ru: `Продержитесь ${TURNS.ru} и не пустите на {hex} вражеский юнит «{piece}». Если таких не останется, вы тоже победите.`,
    },
  ],
  destroy: [
    {
      en: `Destroy every enemy {piece} within ${TURNS.en}.`,
      ru: `За ${TURNS.ru} уничтожьте все вражеские юниты «{piece}».`,
    },
    {
      en: `Keep your headquarters and at least one {piece} for ${TURNS.en}.`,
      ru: `Продержитесь ${TURNS.ru}: сохраните штаб и хотя бы один юнит «{piece}».`,
    },
  ],
  raze: [raze, survive],
  survive: [survive, raze],
};

export function describeObjective({ scenario, map, turns }: Setup, seat: Seat): Message {
  const objective = scenario?.objective;
  if (!objective) return { phrase: onPoints, values: { turns } };
  return {
    phrase: words[objective.kind][Number(objective.seat !== seat)],
    values: {
      turns,
      ...('count' in objective && { count: objective.count }),
      ...('id' in objective && { piece: pieceNames[objective.id] }),
      ...('hex' in objective && { hex: hexName(map.grid, objective.hex) }),
    },
  };
}
