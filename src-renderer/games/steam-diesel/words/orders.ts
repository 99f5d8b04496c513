import type { Phrase } from '../../../../src-worker/rules/phrase.ts';

const IN_TURNS: Phrase = {
  en: '{turns, plural, =0 {} one {, # turn} other {, # turns}}',
  ru: '{turns, plural, =0 {} one {, # ход} few {, # хода} other {, # ходов}}',
};

/** What the map says of a standing order before it is given. */
export const orderWords = {
  march: {
    en: `Standing order: {kind, select, capture {capture this site} other {march here}}${IN_TURNS.en}.`,
    ru: `Приказ: {kind, select, capture {захватить объект} other {идти сюда}}${IN_TURNS.ru}.`,
  },
  ferry: {
    en: `Standing order: the {vehicle} ferries the {soldier} here${IN_TURNS.en}.`,
    ru: `Приказ: перевозка сюда ({vehicle} и {soldier})${IN_TURNS.ru}.`,
  },
  ferries: {
    en: `Standing order: ferry {count} soldiers here${IN_TURNS.en}.`,
    ru: `Приказ: перевезти сюда {count, plural, one {# пехотинца} other {# пехотинцев}}${IN_TURNS.ru}.`,
  },
  counting: { en: 'Counting the turns…', ru: 'Считаем ходы…' },
  needs: {
    en: 'Needs {cost} {resource}.',
    ru: 'Нужно {cost} ед. {resource, select, fuel {топлива} other {воды}}.',
  },
  failure: {
    en: '{outcome, select, too_late {The battle will end first.} no_supply {The {resource} runs out at {hex}.} other {It gets no farther than {hex}.}}',
    ru: '{outcome, select, too_late {Бой закончится раньше.} no_supply {На {hex} кончится {resource, select, fuel {топливо} other {вода}}.} other {Дальше {hex} не пройти.}}',
  },
  crushes: {
    en: 'Wipes out {count, plural, one {the trench} other {# trenches, the first}} on {hex}.',
    ru: '{count, plural, =1 {Окоп на {hex} будет разрушен.} other {Будет разрушено окопов: #, первый на {hex}.}}',
  },
  halts: { en: 'Halts at {hex}, near the enemy.', ru: 'Остановка на {hex}, перед противником.' },
  displaces: {
    en: '{count, plural, one {# unit makes} other {# units make}} way.',
    ru: '{count, plural, one {# юнит уступит} few {# юнита уступят} other {# юнитов уступят}} дорогу.',
  },
  delays: {
    en: 'Delays another order by {turns, plural, one {# turn} other {# turns}}.',
    ru: 'Другой приказ задержится на {turns, plural, one {# ход} few {# хода} other {# ходов}}.',
  },
  leftBehind: {
    en: '{count, plural, one {# unit} other {# units}} cannot go.',
    ru: '{count, plural, one {# юнит не сможет} few {# юнита не смогут} other {# юнитов не смогут}} пойти.',
  },

  noRoad: { en: 'No road leads there.', ru: 'Туда нет дороги.' },
  noSupply: {
    en: 'You have no {resource, select, fuel {mine} other {well}} to pay for that journey.',
    ru: 'На такой путь не хватит запаса, а {resource, select, fuel {шахт} other {колодцев}} у вас нет.',
  },
  noPartner: {
    en: '{lacking, select, vehicle {Each soldier needs an empty vehicle} other {Each vehicle needs a soldier}}: {needed} needed, {free} free. {needed, plural, =1 {Select both} other {Select fewer}}, or cancel an order.',
    ru: '{lacking, select, vehicle {Каждому пехотинцу нужна пустая машина} other {Каждой машине нужен пехотинец}}: нужно {needed}, свободно {free}. {needed, plural, =1 {Выберите обоих} other {Выберите меньше}} или отмените приказ.',
  },
  noFerryFor: {
    en: 'No vehicle that is left can bring the soldier on {hex} there. Leave him out.',
    ru: 'Пехотинца с {hex} довезти туда не на чем. Уберите его из группы.',
  },
} satisfies Record<string, Phrase>;
