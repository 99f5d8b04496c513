import type { Phrase } from '#worker/core/phrase.ts';

export const phoneWords = {
  newGame: { en: 'New game', ru: 'Новая игра' },
  backToGame: { en: 'Back to the game', ru: 'Вернуться к игре' },
  panel: { en: 'What to show', ru: 'Что показать' },
  moveTab: { en: 'Move', ru: 'Движение' },
  sitesTab: { en: 'Capture', ru: 'Захват' },
  replace: { en: 'Replace the game?', ru: 'Заменить игру?' },
  replaceText: {
    en: '“{title}” is at turn {turn}. Its books will be lost.',
    ru: 'В игре «{title}» идёт ход {turn}. Все её записи пропадут.',
  },
  replaceIt: { en: 'Replace', ru: 'Заменить' },
  carried: { en: 'From the referee’s desk', ru: 'С судейского стола' },
  carryOn: { en: 'Carry on with this game', ru: 'Продолжить эту игру' },
  credits: { en: 'Credits and licences', ru: 'Авторы и лицензии' },

  refused: {
    en: 'The browser refuses to store the game. It lasts only while this page is open.',
    ru: 'Браузер не даёт сохранить игру. Она цела, только пока открыта эта страница.',
  },
  followed: {
    en: 'The game was changed in another tab. This is how it stands.',
    ru: 'Игру изменили в другой вкладке. Здесь показано, как она идёт сейчас.',
  },
  overtaken: {
    en: 'Not entered: the game had been changed in another tab. This is how it stands.',
    ru: 'Не записано: игру уже изменили в другой вкладке. Здесь показано, как она идёт сейчас.',
  },
  conflict: {
    en: 'Not saved: the stored game was changed outside this tab. Only one of the two can be kept.',
    ru: 'Не сохранено: сохранённую игру изменили не в этой вкладке. Оставить можно только одну из двух.',
  },
  keepThis: { en: 'Keep this one', ru: 'Оставить эту' },
  takeStored: { en: 'Take the stored one', ru: 'Взять сохранённую' },
  unreadable: { en: 'The stored game cannot be opened.', ru: 'Сохранённую игру не удаётся открыть.' },
  garbled: {
    en: 'Its data is damaged, and is left untouched.',
    ru: 'Её данные повреждены и остались нетронутыми.',
  },
  download: { en: 'Download its data', ru: 'Скачать её данные' },
} satisfies Record<string, Phrase>;
