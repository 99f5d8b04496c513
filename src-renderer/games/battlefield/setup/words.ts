import type { Phrase } from '#worker/core/phrase.ts';

export const setupWords = {
  budget: { en: 'Budget', ru: 'Бюджет' },
  ambush: { en: 'Ambush', ru: 'Засады' },
  ambushNote: { en: 'Reserves may enter on the flanks', ru: 'Резерв входит и с флангов' },
  clock: { en: 'Clock', ru: 'Часы' },
  clockNote: { en: 'Minutes to place', ru: 'Минут на расстановку' },
  presets: { en: 'Ready armies for {side}', ru: 'Готовые войска: {side}' },
  spent: { en: '{cost} of {budget}', ru: '{cost} из {budget}' },
  computerPicks: { en: 'The computer’s pick', ru: 'Выбор компьютера' },
  menOf: { en: 'Men in squad {number}, {name}', ru: 'Бойцов в подразделении {number}: {name}' },
  remove: { en: 'Disband squad {number}, {name}', ru: 'Распустить подразделение {number}: {name}' },
  add: { en: 'Add', ru: 'Нанять' },
  addType: { en: 'Add {name}', ru: 'Нанять: {name}' },
} satisfies Record<string, Phrase>;
