import type { Phrase } from '#worker/core/phrase.ts';
import type { BackupReason, ImportRefusal, Tally } from '#worker/protocol/bridge.ts';
import { say } from '#renderer/app/language.ts';
import { settings } from '#renderer/app/settings.svelte.ts';

export const savesWords = {
  recentlyDeleted: { en: 'Recently deleted', ru: 'Недавно удалённые' },
  deletedNote: {
    en: 'Deleted games, players, campaigns, designs, events and ledgers wait here for 30 days.',
    ru: 'Удалённые партии, игроки, кампании, работы из мастерской, полевые игры и ведомости хранятся здесь 30 дней.',
  },
  nothingDeleted: { en: 'Nothing has been deleted lately.', ru: 'В последнее время ничего не удалялось.' },
  daysLeft: {
    en: '{days, plural, =0 {Until you quit} one {# day left} other {# days left}}',
    ru: '{days, plural, =0 {До выхода из программы} one {Остался # день} few {Осталось # дня} many {Осталось # дней} other {Осталось # дня}}',
  },
  restore: { en: 'Restore', ru: 'Восстановить' },
  restoreNamed: { en: 'Restore “{title}”', ru: 'Восстановить «{title}»' },
  isBack: { en: '“{title}” is back in the library.', ru: 'Снова в библиотеке: «{title}».' },

  backups: { en: 'Backups', ru: 'Резервные копии' },
  noBackups: {
    en: 'None yet. Copies of your library are made by themselves as you play.',
    ru: 'Пока их нет. Копии библиотеки создаются сами, пока вы играете.',
  },
  restoreTitle: { en: 'Restore this backup?', ru: 'Восстановить эту копию?' },
  restoreText: {
    en: 'The library will go back to {time}. What it holds now is backed up first, and kept for 30 days.',
    ru: 'Библиотека вернётся к состоянию на {time}. Нынешнее содержимое сначала попадёт в копию, которая хранится 30 дней.',
  },
  restored: {
    en: 'The library is back as it was on {time}: {after}.',
    ru: 'Библиотека вернулась к состоянию на {time}: {after}.',
  },
  replaced: {
    en: 'What it held ({before}) is in the backup marked “before a restore”.',
    ru: 'Прежнее содержимое ({before}) лежит в копии с пометкой «перед восстановлением».',
  },

  moving: { en: 'Moving to another computer', ru: 'Перенос на другой компьютер' },
  movingNote: {
    en: 'One file holds all your games, campaigns, results, workshop designs and the referee’s books. Importing it adds to what is there.',
    ru: 'Все партии, кампании, результаты, работы из мастерской и судейские журналы — в одном файле. Импорт добавляет их к тому, что уже есть.',
  },
  exportAll: { en: 'Export everything', ru: 'Экспортировать всё' },
  importAll: { en: 'Import everything', ru: 'Импортировать всё' },
  exported: { en: 'Exported: {written}.', ru: 'Экспортировано: {written}.' },
  leftOut: { en: 'Damaged, and left out: {damaged}.', ru: 'Повреждено и пропущено: {damaged}.' },
  imported: { en: 'Added: {added}.', ru: 'Добавлено: {added}.' },
  present: { en: 'Here already: {present}.', ru: 'Уже было в библиотеке: {present}.' },
  doubled: {
    en: 'Played differently on each computer, and kept in both versions: {doubled}.',
    ru: 'Продолжено на двух компьютерах по-разному и сохранено в обоих вариантах: {doubled}.',
  },
  nothing: { en: 'nothing', ru: 'ничего' },
} satisfies Record<string, Phrase>;

export const backupReasonWords: Record<BackupReason, Phrase> = {
  restore: { en: 'before a restore', ru: 'перед восстановлением' },
  import: { en: 'before an import', ru: 'перед импортом' },
  migration: { en: 'before an update', ru: 'перед обновлением' },
  recovery: { en: 'before the damage', ru: 'до повреждения' },
};

export const importRefusalWords: Record<ImportRefusal, Phrase> = {
  foreign: {
    en: 'This file was not made by “Export everything”. The record of one game is imported in the Library.',
    ru: 'Этот файл создан не командой «Экспортировать всё». Запись одной партии импортируется в Библиотеке.',
  },
  damaged: {
    en: 'This file is damaged or cut short. Copy or export it again.',
    ru: 'Файл повреждён или обрезан. Скопируйте или экспортируйте его заново.',
  },
  newer: {
    en: 'This file is from a newer version of Four Fronts. Install that version to import it.',
    ru: 'Файл создан более новой версией Four Fronts. Установите её, чтобы импортировать его.',
  },
  'too-large': {
    en: 'This file holds more than 256 MB, which is the limit.',
    ru: 'В файле больше 256 МБ данных, а это предел.',
  },
};

export const tallyWords: Record<keyof Tally, Phrase> = {
  games: {
    en: '{count, plural, one {# game} other {# games}}',
    ru: '{count, plural, one {# партия} few {# партии} many {# партий} other {# партии}}',
  },
  campaigns: {
    en: '{count, plural, one {# campaign} other {# campaigns}}',
    ru: '{count, plural, one {# кампания} few {# кампании} many {# кампаний} other {# кампании}}',
  },
  designs: {
    en: '{count, plural, one {# workshop design} other {# workshop designs}}',
    ru: '{count, plural, one {# работа} few {# работы} many {# работ} other {# работы}} из мастерской',
  },
  books: {
    en: '{count, plural, one {# referee’s book} other {# referee’s books}}',
    ru: '{count, plural, one {# судейский журнал} few {# судейских журнала} many {# судейских журналов} other {# судейского журнала}}',
  },
};

/** Such as "3 games and 1 campaign". */
export function describeTally(tally: Tally): string {
  const parts = (['games', 'campaigns', 'designs', 'books'] as const)
    .filter((thing) => tally[thing] > 0)
    .map((thing) => say(tallyWords[thing], { count: tally[thing] }));
  return new Intl.ListFormat(settings.current.language).format(parts) || say(savesWords.nothing);
}
