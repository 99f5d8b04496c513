import type { Phrase } from '#worker/core/phrase.ts';

export const scenarioWords = {
  tooMany: { en: '“{key}” lists more than {max} hexes.', ru: 'В «{key}» больше {max} гексов.' },
  misplaced: {
    en: 'The rules allow no “{label}” on {hex}.',
    ru: 'По правилам «{label}» не может стоять на гексе {hex}.',
  },
  noArmy: {
    en: 'A side that does not deploy needs a headquarters and a unit in “{key}”.',
    ru: 'Стороне без расстановки нужны штаб и хотя бы один юнит в «{key}».',
  },
  noRoom: {
    en: 'The side “{side}” has too few free clean hexes in its part to deploy.',
    ru: 'Стороне «{side}» не хватает свободных чистых гексов в её части карты для расстановки.',
  },
  badStock: {
    en: '“{key}” gives fuel and water, each from 0 to {max}, as in “20 10”.',
    ru: 'В «{key}» указывают топливо и воду, от 0 до {max}, например «20 10».',
  },
  badObjective: {
    en: '“Objective” is a side and then one of “sites 6”, “deliver engineer 18,4”, “destroy diesel-heavy”, “raze” and “survive”.',
    ru: 'В «Objective» указывают сторону, а затем одно из: «sites 6», «deliver engineer 18,4», «destroy diesel-heavy», «raze», «survive».',
  },
  absentUnit: {
    en: 'The objective is about “{id}”, but “{key}” has no such unit.',
    ru: 'В задаче упомянут «{id}», но в «{key}» такого юнита нет.',
  },
} satisfies Record<string, Phrase>;
