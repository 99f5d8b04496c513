import type { Phrase } from '#worker/core/phrase.ts';

export const deskWords = {
  desk: { en: 'Referee’s desk', ru: 'Судейский стол' },
  nothingYet: { en: 'Nothing is saved here yet.', ru: 'Здесь пока ничего не сохранено.' },
  versus: { en: '{first} v {second}', ru: '{first} — {second}' },
  cannotOpen: { en: 'Cannot be opened', ru: 'Не удаётся открыть' },
  missing: { en: 'This game is no longer there.', ru: 'Этой игры больше нет.' },
  newer: {
    en: 'It was saved by a newer version of Four Fronts, and is left untouched.',
    ru: 'Игра сохранена более новой версией программы и осталась нетронутой.',
  },
  damaged: {
    en: 'The stored data is damaged at {place}, and is left untouched.',
    ru: 'Сохранённые данные повреждены ({place}) и остались нетронутыми.',
  },
  notSaved: {
    en: 'Not saved. {cause} Entries still count, and saving is retried.',
    ru: 'Не сохранено. {cause} Записи действуют, попытки сохранить продолжаются.',
  },
  leaveUnsavedText: {
    en: 'The latest entries are not saved, and will be lost.',
    ru: 'Последние записи не сохранены и пропадут.',
  },
  sameNames: { en: 'The two names must differ.', ru: 'Названия должны различаться.' },
  longName: {
    en: 'A name may have at most {most} characters.',
    ru: 'В названии может быть не больше {most} знаков.',
  },
  log: { en: 'Log', ru: 'Журнал' },
  earlier: { en: 'Show earlier entries', ru: 'Показать более ранние' },
  cannotPrint: {
    en: 'Printing failed. Check the printer, or save a PDF instead. ({detail})',
    ru: 'Не удалось напечатать. Проверьте принтер или сохраните PDF. ({detail})',
  },
  print: { en: 'Print', ru: 'Печать' },
  savePdf: { en: 'Save as PDF', ru: 'Сохранить в PDF' },
  pdfSaved: { en: 'The PDF is saved.', ru: 'PDF сохранён.' },
  publicWindow: { en: 'Public window', ru: 'Табло для игроков' },
  nothingOnShow: { en: 'No game is under way.', ru: 'Сейчас игра не идёт.' },
} satisfies Record<string, Phrase>;
