import type { Phrase } from './phrase.ts';

export const recordWords = {
  tooLarge: { en: 'The file is larger than 16 MB.', ru: 'Файл больше 16 МБ.' },
  notText: { en: 'This is not a text file.', ru: 'Это не текстовый файл.' },
  empty: { en: 'The record is empty.', ru: 'Запись пуста.' },
  missingHeader: { en: 'The header “{key}” is missing.', ru: 'Нет заголовка «{key}».' },
  unknownHeader: { en: 'This game has no header “{key}”.', ru: 'В этой игре нет заголовка «{key}».' },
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
  newerRules: {
    en: 'The record follows rules version {version}, and this program knows only up to {known}. Update Four Fronts.',
    ru: 'Запись сделана по правилам версии {version}, а программа знает версии до {known}. Обновите Four Fronts.',
  },
  unreadableAction: {
    en: '“{text}” is not an action of this game.',
    ru: '«{text}» — не действие этой игры.',
  },
  tooManyActions: {
    en: 'The record has more than {max, number} actions.',
    ru: 'В записи больше {max, number} действий.',
  },
  gameOver: { en: 'The game is already over.', ru: 'Партия уже окончена.' },
  rollDue: { en: 'A die must be rolled first.', ru: 'Сначала нужно бросить кубик.' },
} satisfies Record<string, Phrase>;
