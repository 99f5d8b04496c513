import type { Phrase } from './phrase.ts';

export const recordWords = {
  tooLarge: { en: 'The file is larger than 16 MB.', ru: 'Файл больше 16 МБ.' },
  notText: { en: 'This is not a text file.', ru: 'Это не текстовый файл.' },
  empty: { en: 'The record is empty.', ru: 'Запись пуста.' },
  missingHeader: { en: 'The header “{key}” is missing.', ru: 'Нет заголовка «{key}».' },
  unknownHeader: { en: 'This game has no header “{key}”.', ru: 'В этой игре нет заголовка «{key}».' },
  nearMiss: {
    en: '“{key}” is not a header as it is written. Did you mean “{meant}: {value}”?',
    ru: '«{key}» в таком виде — не заголовок. Может быть, «{meant}: {value}»?',
  },
  repeatedHeader: { en: 'The header “{key}” is given twice.', ru: 'Заголовок «{key}» указан дважды.' },
  lateHeader: {
    en: 'The header “{key}” must come before the first action.',
    ru: 'Заголовок «{key}» должен стоять до первого действия.',
  },
  notHeader: {
    en: 'Expected a header such as “Key: value”, found “{text}”.',
    ru: 'Ожидался заголовок вида «Key: value», а стоит «{text}».',
  },
  badNumber: {
    en: '“{key}” must be a whole number from {min} to {max}, not “{value}”.',
    ru: '«{key}» должен быть целым числом от {min} до {max}, а не «{value}».',
  },
  badChoice: {
    en: '“{key}” must be one of {choices}, not “{value}”.',
    ru: '«{key}» должен быть одним из значений {choices}, а не «{value}».',
  },
  badQuotes: {
    en: 'The text of “{key}” is not correctly quoted.',
    ru: 'В тексте заголовка «{key}» неверно расставлены кавычки.',
  },
  longText: {
    en: '“{key}” is longer than {max} characters.',
    ru: '«{key}» длиннее {max} символов.',
  },
  unreadableAction: {
    en: '“{text}” is not an action of this game.',
    ru: '«{text}» — не действие этой игры.',
  },
  tooManyActions: {
    en: 'The record has more than {max, number} actions.',
    ru: 'В записи больше {max, number} действий.',
  },
  strayAction: {
    en: '“{text}” is an action, but it stands outside the record. Move it to the other actions, or delete it.',
    ru: '«{text}» — действие, но оно стоит вне записи. Перенесите его к остальным действиям или удалите.',
  },
  severalGames: {
    en: 'The text holds several games ({games}), and the second begins here. Give one at a time, or import them all in the app.',
    ru: 'В тексте несколько партий ({games}), и здесь начинается вторая. Передайте их по одной или импортируйте все в приложении.',
  },
  inOneOfSeveral: {
    en: 'The text holds several games, and this is in game {gameNumber} of {games}.',
    ru: 'В тексте несколько партий, и это партия {gameNumber} из {games}.',
  },
  tooManyGames: {
    en: 'The text holds more than {max} games. Import it in parts.',
    ru: 'В тексте больше {max} партий. Импортируйте его по частям.',
  },
  skippedAbove: {
    en: 'Skipped {count, plural, one {# line} other {# lines}} above the headers, from line {line}: “{text}”.',
    ru: 'Над заголовками {count, plural, one {пропущена # строка} few {пропущены # строки} other {пропущено # строк}}, начиная со строки {line}: «{text}».',
  },
  takenAsTitle: {
    en: 'Line {line} was read as the title, not as a header: “{text}”.',
    ru: 'Строка {line} прочитана как название, а не как заголовок: «{text}».',
  },
  skippedHeaders: {
    en: 'Skipped {count, plural, one {# header that sets} other {# headers that set}} no rule, from line {line}: “{text}”.',
    ru: 'Пропущены заголовки, не задающие правил ({count}), начиная со строки {line}: «{text}».',
  },
  skippedAfter: {
    en: 'Skipped {count, plural, one {# line} other {# lines}} after the moves, from line {line}: “{text}”.',
    ru: 'После ходов {count, plural, one {пропущена # строка} few {пропущены # строки} other {пропущено # строк}}, начиная со строки {line}: «{text}».',
  },
  skippedActions: {
    en: 'Among them {count, plural, one {is # action that was} other {are # actions that were}} not played, from line {line}: “{text}”.',
    ru: 'Среди них есть несыгранные действия ({count}), начиная со строки {line}: «{text}».',
  },
  gameOver: { en: 'The game is already over.', ru: 'Партия уже окончена.' },
  rollDue: { en: 'A die must be rolled first.', ru: 'Сначала нужно бросить кубик.' },
} satisfies Record<string, Phrase>;
