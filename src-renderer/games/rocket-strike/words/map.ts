import type { Phrase } from '#worker/core/phrase.ts';
import { agreeing, spelt } from '#worker/games/rocket-strike/rules/number-words.ts';

export const mapWords = {
  map: { en: 'The terrain', ru: 'Местность' },
  squad: {
    en: '{squad} {at}, {load}{resting, select, true {, sitting out a turn} other {}}',
    ru: '{squad} {at}, {load}{resting, select, true {, пропускает ход} other {}}',
  },
  squads: {
    en: '{count, plural, one {# squad} other {# squads}}',
    ru: '{count, plural, one {# отряд} few {# отряда} many {# отрядов} other {# отряда}}',
  },
  unladen: { en: 'no load', ru: 'без груза' },
  fullCrate: { en: 'crate with the hull', ru: 'ящик с корпусом' },
  emptyCrate: { en: 'empty crate', ru: 'пустой ящик' },
  engines: {
    en: '{count, plural, one {# engine} other {# engines}}',
    ru: '{count, plural, one {# двигатель} few {# двигателя} many {# двигателей} other {# двигателя}}',
  },
  shells: {
    en: '{count, plural, one {# shell} other {# shells}}',
    ru: '{count, plural, one {# мина} few {# мины} many {# мин} other {# мины}}',
  },
  rocket: { en: 'assembled rocket', ru: 'собранная ракета' },
  hull: { en: 'fallen hull', ru: 'упавший корпус' },
  gas: { en: 'Gas: squads that end their turn here die.', ru: 'Газ: кто закончит здесь ход, погибнет.' },
  gunsmith: {
    en: `The Gunsmith is here, with ${spelt('squadShells')} ${agreeing('squadShells', 'shell', 'shells')} for the first to meet him.`,
    ru: `Здесь Оружейник: первому встречному он даст ${spelt('squadShells', 'feminineAccusative')} ${agreeing('squadShells', 'мину', 'мины')}.`,
  },
  disabled: { en: 'Out of action until {time}.', ru: 'Не работает до {time}.' },
  immune: { en: 'Cannot be targeted until {time}.', ru: 'До {time} стрелять сюда нельзя.' },
  volley: {
    en: 'Shelled by {side}: {count} of {shellsToDisable}.',
    ru: 'Идёт обстрел ({side}): {count} из {shellsToDisable}.',
  },
  percent: { en: '{odds, number, percent}', ru: '{odds, number, percent}' },
  odds: {
    en: 'Chance of taking it: {odds, number, percent}.',
    ru: 'Шанс захватить: {odds, number, percent}.',
  },
} satisfies Record<string, Phrase>;
