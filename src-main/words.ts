import type { Phrase } from '../src-worker/rules/phrase.ts';

export const menuWords = {
  game: { en: 'Game', ru: 'Игра' },
  home: { en: 'Home', ru: 'Главная' },
  library: { en: 'Saved games', ru: 'Сохранённые партии' },
  import: { en: 'Import a record…', ru: 'Импортировать запись…' },
  export: { en: 'Export the record…', ru: 'Экспортировать запись…' },
  settings: { en: 'Settings', ru: 'Настройки' },
  quit: { en: 'Quit', ru: 'Выйти' },
  edit: { en: 'Edit', ru: 'Правка' },
  undo: { en: 'Undo', ru: 'Отменить' },
  redo: { en: 'Redo', ru: 'Повторить' },
  cut: { en: 'Cut', ru: 'Вырезать' },
  copy: { en: 'Copy', ru: 'Копировать' },
  paste: { en: 'Paste', ru: 'Вставить' },
  selectAll: { en: 'Select all', ru: 'Выделить всё' },
  view: { en: 'View', ru: 'Вид' },
  togglefullscreen: { en: 'Full screen', ru: 'Во весь экран' },
  minimize: { en: 'Minimise', ru: 'Свернуть' },
  toggleDevTools: { en: 'Developer tools', ru: 'Инструменты разработчика' },
  help: { en: 'Help', ru: 'Справка' },
  rules: { en: 'Rules', ru: 'Правила' },
  keys: { en: 'Keyboard', ru: 'Клавиши' },
  about: { en: 'About Four Fronts', ru: 'О программе' },
} satisfies Record<string, Phrase>;

export const dialogWords = {
  records: { en: 'Game records', ru: 'Записи партий' },
  pdf: { en: 'PDF documents', ru: 'Документы PDF' },
  allFiles: { en: 'All files', ru: 'Все файлы' },
  newer: {
    en: 'Your games were saved by a newer version of Four Fronts.',
    ru: 'Ваши партии сохранены более новой версией Four Fronts.',
  },
  newerDetail: {
    en: 'Install that version to carry on. Nothing was changed in {path}.',
    ru: 'Установите её, чтобы продолжить. Файл {path} остался нетронутым.',
  },
  damaged: { en: 'The file of saved games is damaged.', ru: 'Файл сохранённых партий повреждён.' },
  missing: { en: 'The file of saved games is missing.', ru: 'Файл сохранённых партий не найден.' },
  setAside: { en: 'It has been moved to {path}.', ru: 'Он перенесён в папку {path}.' },
  rescued: {
    en: '{rescued, plural, one {# game was} other {# games were}} rescued from it, and will be kept.',
    ru: 'Из него удалось спасти {rescued, plural, one {# партию} few {# партии} many {# партий} other {# партии}}. Всё спасённое сохранится.',
  },
  backupOffer: {
    en: 'The backup of {madeAt, date, long}, {madeAt, time, short}, holds {games, plural, one {# game} other {# games}}.',
    ru: 'В резервной копии от {madeAt, date, long}, {madeAt, time, short} — {games, plural, one {# партия} few {# партии} many {# партий} other {# партии}}.',
  },
  noBackup: { en: 'There is no backup to restore.', ru: 'Резервных копий нет.' },
  restore: { en: 'Restore the backup', ru: 'Восстановить из копии' },
  withoutBackup: { en: 'Carry on without it', ru: 'Продолжить без неё' },
  carryOn: { en: 'Carry on', ru: 'Продолжить' },
  unsaved: { en: 'The latest moves could not be saved.', ru: 'Последние ходы не удалось сохранить.' },
  unsavedDetail: {
    en: 'They will be lost if you quit, unless you have exported the record.',
    ru: 'При выходе они пропадут, если вы не экспортировали запись партии.',
  },
  stay: { en: 'Stay', ru: 'Остаться' },
  crashing: { en: 'The window keeps crashing.', ru: 'В окне раз за разом происходит сбой.' },
  crashingDetail: {
    en: 'Your saved games are safe. The log is in {path}.',
    ru: 'Сохранённые партии целы. Журнал находится в папке {path}.',
  },
  tryAgain: { en: 'Try again', ru: 'Попробовать ещё раз' },
  cannotStart: { en: 'Four Fronts cannot start.', ru: 'Не удаётся запустить Four Fronts.' },
} satisfies Record<string, Phrase>;
