import type { Phrase } from '#worker/core/phrase.ts';

/** Words that many screens share. */
export const common = {
  appName: { en: 'Four Fronts', ru: 'Четыре фронта' },
  home: { en: 'Home', ru: 'На главную' },
  back: { en: 'Back', ru: 'Назад' },
  close: { en: 'Close', ru: 'Закрыть' },
  cancel: { en: 'Cancel', ru: 'Отмена' },
  undo: { en: 'Undo', ru: 'Отменить' },
  redo: { en: 'Redo', ru: 'Повторить' },
  rules: { en: 'Rules', ru: 'Правила' },
  keys: { en: 'Keys', ru: 'Клавиши' },
  export: { en: 'Export the record', ru: 'Экспорт записи' },
  retry: { en: 'Try again', ru: 'Повторить' },
  rename: { en: 'Rename', ru: 'Переименовать' },
  optionsFor: { en: 'Options for “{title}”', ru: 'Действия: «{title}»' },
  delete: { en: 'Delete', ru: 'Удалить' },
  deleted: { en: '“{title}” is deleted.', ru: 'Удалено: «{title}».' },
  title: { en: 'Title', ru: 'Название' },
  leaveUnsaved: { en: 'Leave without saving?', ru: 'Выйти без сохранения?' },
  leave: { en: 'Leave', ru: 'Выйти' },
  less: { en: '{label}: less', ru: '{label}: меньше' },
  more: { en: '{label}: more', ru: '{label}: больше' },
} satisfies Record<string, Phrase>;
