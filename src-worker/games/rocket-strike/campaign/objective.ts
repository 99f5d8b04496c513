import type { Seat } from '#worker/core/game.ts';
import { listOf, type Message, type Phrase } from '#worker/core/phrase.ts';
import { placesAt, siteWords } from '../rules/board-words.ts';
import { pointsEn, pointsRu } from '../rules/number-words.ts';
import { RED } from '../rules/range/range.ts';
import type { Setup } from '../rules/setup.ts';

const SPAN = {
  en: '{hours, plural, one {an hour} other {# hours}}',
  ru: '{hours, plural, one {час} few {# часа} other {# часов}}',
};

const words = {
  ahead: { en: `Be ahead on points after ${SPAN.en}.`, ru: `Ведите в счёте через ${SPAN.ru}.` },
  notBehind: {
    en: `Be ahead or level on points after ${SPAN.en}.`,
    ru: `Ведите в счёте или идите вровень через ${SPAN.ru}.`,
  },
  score: {
    en: `Reach ${pointsEn('points')} within ${SPAN.en}.`,
    ru: `Доведите свой счёт до {points, plural, one {# очка} other {# очков}} за ${SPAN.ru}.`,
  },
  deny: {
    en: `Keep {isRed, select, true {Blue} other {Red}} under ${pointsEn('points')} for ${SPAN.en}.`,
    ru: `Продержитесь ${SPAN.ru}, не дав {isRed, select, true {синим} other {красным}} набрать ${pointsRu('points')}.`,
  },
  disable: { en: `Knock out {sites} within ${SPAN.en}.`, ru: `Выведите из строя {sites} за ${SPAN.ru}.` },
  guard: {
    en: `For ${SPAN.en}, stop Red from knocking out {sites}.{count, plural, one {} other { Saving one is enough.}}`,
    ru: `Продержитесь ${SPAN.ru}, не дав красным вывести из строя {sites}.{count, plural, one {} other { Достаточно сберечь одну точку.}}`,
  },
  hold: {
    en: `Have a squad {at} when the last duels are over, after ${SPAN.en}.`,
    ru: `Через ${SPAN.ru}, после последних стычек, ваш отряд должен стоять {at}.`,
  },
  oust: {
    en: `Leave Red no squad {at} when the last duels are over, after ${SPAN.en}.`,
    ru: `Через ${SPAN.ru}, после последних стычек, {at} не должно быть красных.`,
  },
} satisfies Record<string, Phrase>;

/** A goal is Red's, so Blue's objective is to thwart it. */
export function describeObjective({ goal, hours }: Setup, seat: Seat): Message {
  const isRed = seat === RED;
  switch (goal?.kind) {
    case undefined:
      return { phrase: words.ahead, values: { hours } };
    case 'lead':
      return { phrase: isRed ? words.ahead : words.notBehind, values: { hours } };
    case 'score':
    case 'deny': {
      const phrase = (goal.kind === 'score') === isRed ? words.score : words.deny;
      return { phrase, values: { hours, isRed, points: goal.points } };
    }
    case 'disable': {
      const sites = listOf(goal.sites.map((site) => siteWords[site]));
      return {
        phrase: isRed ? words.disable : words.guard,
        values: { hours, sites, count: goal.sites.length },
      };
    }
    case 'hold':
      return { phrase: isRed ? words.hold : words.oust, values: { hours, at: placesAt[goal.place] } };
  }
}
