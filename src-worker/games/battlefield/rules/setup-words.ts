import type { Phrase } from '#worker/core/phrase.ts';

export const setupWords = {
  unreadableSquad: {
    en: 'Cannot read the squad “{text}”. Write a type and a number of men, as in “archers 12”, with commas between squads. The types are {types}.',
    ru: 'Не удаётся прочитать подразделение «{text}». Укажите род войск и число бойцов, например «archers 12», а подразделения разделяйте запятыми. Рода войск: {types}.',
  },
  squadCount: {
    en: 'An army has 1 to {max} squads, and this one has {count}.',
    ru: 'В войске должно быть от 1 до {max} подразделений, а здесь их {count}.',
  },
  squadSize: {
    en: 'Squad {number} ({name}) must have 1 to {max} men, not {men}: a squad has at most {mostMen} men and costs at most {mostCost}.',
    ru: 'В подразделении {number} ({name}) должно быть бойцов от 1 до {max}, а не {men}: подразделение не бывает больше {mostMen} человек и дороже {mostCost}.',
  },
  overBudget: {
    en: 'The army costs {cost}, over the budget of {budget}.',
    ru: 'Войско стоит {cost}, а бюджет — {budget}.',
  },
  badStart: {
    en: '{key} takes a cell or “reserve” for each squad in turn: 1 to {max} different cells, none in the enemy’s zone.',
    ru: 'В {key} для каждого подразделения по порядку указывают клетку или «reserve»: от 1 до {max} разных клеток вне зоны противника.',
  },
} satisfies Record<string, Phrase>;
