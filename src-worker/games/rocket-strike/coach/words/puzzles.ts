import type { Phrase } from '#worker/core/phrase.ts';
import { average, LAYOUTS, percent, when } from './parts.ts';

export const puzzleWords = {
  unused: {
    en: '{tool, select, rocket {The rocket was not fired at the enemy’s grid} shell {No shell was fired at the enemy’s grid} other {The radar was not asked}}.',
    ru: '{tool, select, rocket {Ракета по полю противника не выпущена} shell {Мина по полю противника не выпущена} other {Запрос радару не сделан}}.',
  },
  deserted: {
    en: 'The cell is right, but the request is lost unless a squad stays at the radar.',
    ru: 'Клетка верная, но без отряда у радара запрос пропадёт.',
  },
  shell: {
    en: `A shell at {cell} scores in ${percent('worth')} of ${LAYOUTS.en}{flaw}. The best cell scores in ${percent('best')}.`,
    ru: `Мина по {cell} приносит очки в ${percent('worth')} ${LAYOUTS.ru}{flaw}. Лучшая клетка — в ${percent('best')}.`,
  },
  rocket: {
    en: `A rocket at {cell} makes ${average('worth')} new hits on average, over ${LAYOUTS.en}. The best aim makes ${average('best')}.`,
    ru: `Если перебрать возможные расстановки, ракета по {cell} даёт в среднем ${average('worth')} нового попадания. Лучший прицел даёт ${average('best')}.`,
  },
  ask: {
    en: `${when('isFlawed', 'Asking about {cell} tells you nothing new{flaw}', `{cell} is occupied in ${percent('worth')} of ${LAYOUTS.en}`)}. The best cell is occupied in ${percent('best')}${when('isFlawed', ' of the layouts')}: look for the most room.`,
    ru: `${when('isFlawed', 'Запрос о клетке {cell} ничего не даёт{flaw}', `Клетка {cell} занята в ${percent('worth')} ${LAYOUTS.ru}`)}. Лучшая клетка занята в ${percent('best')}${when('isFlawed', ' расстановок')}: ищите, где просторнее.`,
  },
} satisfies Record<string, Phrase>;
