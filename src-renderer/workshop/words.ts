import type { DesignKind } from '#worker/campaign/design.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { houseWords } from '#renderer/play/rulebook/house-words.ts';

export const firstNames: Readonly<Record<DesignKind, Phrase>> = {
  'house-rules': { en: 'My rules', ru: 'Мои правила' },
  mission: { en: 'My mission', ru: 'Моё задание' },
  campaign: { en: 'My campaign', ru: 'Моя кампания' },
};

export const newKinds: Readonly<Record<DesignKind, { readonly name: Phrase; readonly note: Phrase }>> = {
  'house-rules': {
    name: { en: 'New house rules', ru: 'Новые домашние правила' },
    note: {
      en: 'Change any number of a game, and have the computer show what it does.',
      ru: 'Измените любое число в игре, а компьютер покажет, к чему это ведёт.',
    },
  },
  mission: {
    name: { en: 'New mission', ru: 'Новое задание' },
    note: {
      en: 'Set up a position on the board, with an objective, feats and an opponent.',
      ru: 'Расставьте силы на поле, задайте цель, подвиги и противника.',
    },
  },
  campaign: {
    name: { en: 'New campaign', ru: 'Новая кампания' },
    note: {
      en: 'Chain missions on a map, with routes to choose between.',
      ru: 'Свяжите задания на карте дорогами и развилками.',
    },
  },
};

export const workshopWords = {
  workshop: { en: 'Workshop', ru: 'Мастерская' },
  'house-rules': houseWords.houseRules,
  mission: { en: 'Mission', ru: 'Задание' },
  campaign: { en: 'Campaign', ru: 'Кампания' },
  yours: { en: 'Your designs', ru: 'Ваши работы' },
  none: {
    en: 'Nothing here yet. Make something above, or drop a friend’s file on this window.',
    ru: 'Здесь пока пусто. Создайте что-нибудь сами или перетащите в окно файл друга.',
  },
  import: { en: 'Import a file', ru: 'Импорт файла' },
  export: { en: 'Export as a file', ru: 'Экспорт в файл' },
  exported: { en: 'The file is saved.', ru: 'Файл сохранён.' },
  imported: { en: '“{title}” is now in your workshop.', ru: 'В мастерскую добавлено: «{title}».' },
  alreadyHere: { en: '“{title}” is in your workshop already.', ru: 'Это уже есть в мастерской: «{title}».' },
  duplicate: { en: 'Make a copy', ru: 'Создать копию' },
  copyName: { en: '{title} (copy)', ru: '{title} (копия)' },
  play: { en: 'Play', ru: 'Играть' },
  edit: { en: 'Edit', ru: 'Изменить' },
  playNamed: { en: 'Play “{title}”', ru: 'Играть: «{title}»' },
  editNamed: { en: 'Edit “{title}”', ru: 'Изменить: «{title}»' },
  damaged: { en: 'Damaged design', ru: 'Повреждённая работа' },
  cannotOpen: { en: 'This design cannot be opened', ru: 'Не удаётся открыть работу' },
  flawed: { en: 'Mend “{mission}” first. {flaw}', ru: 'Сначала исправьте «{mission}». {flaw}' },
  missions: {
    en: '{count, plural, one {# mission} other {# missions}}',
    ru: '{count, plural, one {# задание} few {# задания} other {# заданий}}',
  },
  changes: {
    en: '{count, plural, =0 {Standard rules} one {# rule changed} other {# rules changed}}',
    ru: '{count, plural, =0 {Обычные правила} other {Изменено правил: #}}',
  },

  game: { en: 'Game', ru: 'Игра' },
  startFrom: { en: 'Start from', ru: 'За основу' },
  blank: { en: 'A blank', ru: 'Чистый лист' },
  builtIn: { en: 'Built in: {title}', ru: 'Из игры: {title}' },
  own: { en: 'Yours: {title}', ru: 'Ваше: {title}' },
  positionNote: {
    en: 'To start from a position, choose “Make a mission from this position” in any game’s menu.',
    ru: 'Чтобы начать с позиции из партии, выберите в её меню «Сделать задание из этой позиции».',
  },
  create: { en: 'Create', ru: 'Создать' },
  fromPosition: { en: 'Make a mission from this position', ru: 'Сделать задание из этой позиции' },
  standardRules: { en: 'Standard rules', ru: 'Обычные правила' },
  again: { en: 'Play again', ru: 'Сыграть ещё раз' },
  backToEditor: { en: 'Back to the editor', ru: 'Вернуться в редактор' },
} satisfies Record<string, Phrase>;
