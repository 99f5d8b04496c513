import type { Phrase } from '#worker/core/phrase.ts';

export const agendaWords = {
  timeline: { en: 'What is coming', ru: 'Что впереди' },
  clock: { en: 'Match clock', ru: 'Время игры' },
  when: {
    en: '{time} · {minutes, plural, =0 {this round} other {in # min}}',
    ru: '{time} · {minutes, plural, =0 {в этом раунде} other {через # мин}}',
  },
  answer: { en: 'Radar: {cells}', ru: 'Радар: {cells}' },
  theirAnswer: {
    en: '{side, select, 0 {Red’s} other {Blue’s}} radar',
    ru: 'Радар {side, select, 0 {красных} other {синих}}',
  },
  repair: { en: '{site} repaired', ru: 'Ремонт: {site}' },
  lapse: { en: '{task} lapses', ru: '{task}: срок' },
  task: { en: 'New task', ru: 'Новая задача' },
  gunsmithComes: { en: 'Gunsmith comes', ru: 'Оружейник' },
  gunsmithLeaves: { en: 'Gunsmith leaves', ru: 'Оружейник уйдёт' },
  gas: { en: 'Gas clears', ru: 'Газ рассеется' },
  end: { en: 'The end', ru: 'Конец' },
} satisfies Record<string, Phrase>;
