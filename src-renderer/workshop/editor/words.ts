import type { Phrase } from '#worker/core/phrase.ts';
import type { Tab } from './open-design.svelte.ts';

export const tabNames: Readonly<Record<Tab, Phrase>> = {
  routes: { en: 'Map', ru: 'Карта' },
  board: { en: 'Board', ru: 'Поле' },
  briefing: { en: 'Briefing', ru: 'Вводная' },
  story: { en: 'Story', ru: 'Сюжет' },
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
