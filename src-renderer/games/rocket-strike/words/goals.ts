import { inBothLanguages, type Message, type Phrase } from '#worker/core/phrase.ts';
import type { Goal } from '#worker/games/rocket-strike/rules/setup.ts';
import type { State } from '#worker/games/rocket-strike/rules/state.ts';
import { placeNames } from '#worker/games/rocket-strike/rules/terrain.ts';
import { clockTime } from './descriptions.ts';

export const goalWords = {
  title: { en: 'Red’s goal', ru: 'Цель красных' },
  blueTitle: { en: 'Blue’s goal', ru: 'Цель синих' },
  lead: { en: 'Be ahead on points at {time}.', ru: 'Вести в счёте в {time}.' },
  score: { en: 'Score {points} by {time}.', ru: 'Набрать {points} до {time}.' },
  deny: { en: 'Keep Blue under {points} until {time}.', ru: 'Не дать синим набрать {points} до {time}.' },
  disable: { en: 'Knock out by {time}: {sites}.', ru: 'Вывести из строя до {time}: {sites}.' },
  hold: { en: 'Hold at {time}: {place}.', ru: 'Удерживать в {time}: {place}.' },
  wanted: { en: 'Red’s goal.', ru: 'Цель красных.' },
  ended: {
    en: 'Red {met, select, true {reached} other {missed}} its goal.',
    ru: 'Красные {met, select, true {достигли} other {не достигли}} цели.',
  },
} satisfies Record<string, Phrase>;

export function describeGoal({ endsAt }: State, goal: Goal): Message {
  const time = clockTime(endsAt);
  const phrase = goalWords[goal.kind];
  if (goal.kind === 'hold') return { phrase, values: { time, place: placeNames[goal.place] } };
  if (goal.kind !== 'disable') return { phrase, values: { time, ...goal } };
  const sites = inBothLanguages(
    goal.sites.map((site) => ({ phrase: placeNames[site] })),
    ', ',
  );
  return { phrase, values: { time, sites } };
}
