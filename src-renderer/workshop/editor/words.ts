import type { Phrase } from '#worker/core/phrase.ts';
import type { Tab } from './open-design.svelte.ts';

export const tabNames: Readonly<Record<Tab, Phrase>> = {
  routes: { en: 'Map', ru: 'Карта' },
  board: { en: 'Board', ru: 'Поле' },
  story: { en: 'Briefing', ru: 'Вводная' },
  rules: { en: 'Rules', ru: 'Правила' },
  playtest: { en: 'Playtest', ru: 'Обкатка' },
};

export const editorWords = {
  parts: { en: 'Parts of the design', ru: 'Разделы' },
  playIt: { en: 'Play it', ru: 'Сыграть' },
  playItKey: { en: 'Play it, and come back', ru: 'Сыграть и вернуться' },
  tools: { en: 'Tools', ru: 'Инструменты' },
  toolKeys: { en: 'The previous or next tool', ru: 'Предыдущий или следующий инструмент' },
  ready: {
    en: 'Ready to play. Every change is saved as you go.',
    ru: 'Можно играть. Каждое изменение сразу сохраняется.',
  },
  moreFlaws: { en: 'and {count} more', ru: 'и ещё {count}' },
  flaws: { en: 'What needs mending', ru: 'Что нужно исправить' },
  notSaved: {
    en: 'Not saved yet. {reason} It will be tried again.',
    ru: 'Пока не сохранено. {reason} Попытка будет повторена.',
  },
  leaveUnsaved: {
    en: 'The last changes to this design could not be saved, and will be lost.',
    ru: 'Последние изменения не удалось сохранить, и они пропадут.',
  },

  name: { en: 'Name', ru: 'Название' },
  briefing: { en: 'Briefing', ru: 'Вводная' },
  briefingHint: { en: 'What the player reads before the battle.', ru: 'Что игрок прочтёт перед боем.' },
  objective: { en: 'Objective', ru: 'Цель' },
  objectiveNote: {
    en: 'It is set on the Board, with the terms. Type here only to word it your own way.',
    ru: 'Она задаётся условиями на вкладке «Поле». Здесь её можно изложить своими словами.',
  },
  opponent: { en: 'Opponent', ru: 'Противник' },
  opponentNote: {
    en: 'At Normal. Easy and Hard are a level away.',
    ru: 'На средней сложности. На лёгкой и трудной — на уровень ниже и выше.',
  },
  feats: { en: 'Feats', ru: 'Подвиги' },
  featsNote: {
    en: 'A victory earns one star, and each feat another.',
    ru: 'Победа приносит одну звезду, а каждый подвиг — ещё по одной.',
  },
  addFeat: { en: 'Add a feat', ru: 'Добавить подвиг' },
  removeFeat: { en: 'Remove feat {number}', ru: 'Убрать подвиг {number}' },
  featMeasure: { en: 'Feat {number}: what is measured', ru: 'Подвиг {number}: показатель' },
  featBound: { en: 'Feat {number}: which way', ru: 'Подвиг {number}: условие' },
  featNumber: { en: 'Feat {number}: how much', ru: 'Подвиг {number}: значение' },
  featText: { en: 'Feat {number}: in your own words', ru: 'Подвиг {number}: своими словами' },
  atMost: { en: 'at most', ru: 'не больше' },
  atLeast: { en: 'at least', ru: 'не меньше' },
  preview: { en: 'As the player sees it', ru: 'Так это увидит игрок' },
  byDifficulty: {
    en: 'Its file changes the set-up at some difficulties. The Board shows it without those changes.',
    ru: 'В файле для некоторых сложностей задана другая расстановка. На поле эти отличия не видны.',
  },
  ownRules: {
    en: 'Its file gives this mission rules of its own, in place of those under Rules.',
    ru: 'В файле у этого задания свои правила вместо тех, что на вкладке «Правила».',
  },
  dropThem: { en: 'Remove them', ru: 'Убрать их' },

  changed: { en: 'Changed', ru: 'Изменено' },
  unchanged: {
    en: 'Nothing yet. Change any number, or switch a ruling to its other reading.',
    ru: 'Пока ничего. Измените любое число или выберите другое толкование правила.',
  },
  reset: { en: 'Back to standard: {rule}', ru: 'Вернуть как было: {rule}' },
  readings: { en: 'Rulings with another reading', ru: 'Правила с другим толкованием' },
  otherNumbers: { en: 'Other numbers', ru: 'Прочие числа' },
  givenNote: {
    en: 'A dot marks a number that the author gave. The others are rulings that fill gaps.',
    ru: 'Точкой отмечены числа, которые задал автор игры. Остальные — уточнения.',
  },
  ruleNote: { en: '{name}: {min}–{max}, usually {value}', ru: '{name}: {min}–{max}, обычно {value}' },
  takeRules: { en: 'Take saved house rules…', ru: 'Взять сохранённые правила…' },

  prologue: { en: 'Prologue', ru: 'Пролог' },
  ending: { en: 'Ending', ru: 'Финал' },
  chosenMission: { en: 'Mission', ru: 'Задание' },
  leadsTo: { en: 'A victory leads to', ru: 'Победа ведёт к заданиям' },
  endsCampaign: {
    en: 'With no route, a victory here ends the campaign.',
    ru: 'Если дорог нет, победа здесь завершает кампанию.',
  },
  addMission: { en: 'Add a mission after it', ru: 'Добавить задание после него' },
  removeMission: { en: 'Remove this mission', ru: 'Убрать это задание' },
  editMission: { en: 'Edit its board', ru: 'Открыть его поле' },
  moveKeys: { en: 'Move the focused mission on the map', ru: 'Сдвинуть задание на карте' },
  start: { en: 'the start', ru: 'начало' },
  needsMending: { en: 'needs mending', ru: 'нужно исправить' },
  rulesLeftOut: {
    en: 'The mission had other house rules. It now follows this campaign’s.',
    ru: 'У задания были другие домашние правила. Теперь оно идёт по правилам кампании.',
  },
} satisfies Record<string, Phrase>;
