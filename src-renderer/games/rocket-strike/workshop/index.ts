import { workshop as rules } from '#worker/games/rocket-strike/workshop/index.ts';
import type { RuleGrid, WorkshopUi } from '#renderer/workshop/workshop-ui.ts';
import Editor from './Editor.svelte';

/** Most of this game's numbers stand alone, and read better in the form's list. */
const grids: readonly RuleGrid[] = [
  {
    heading: { en: 'The secret grid', ru: 'Тайное поле' },
    rows: { objects: { en: 'Objects', ru: 'Объекты' } },
    columns: {
      long: { en: 'Of four cells', ru: 'Из четырёх клеток' },
      medium: { en: 'Of three', ru: 'Из трёх' },
      short: { en: 'Of two', ru: 'Из двух' },
    },
  },
  {
    heading: { en: 'Scoring', ru: 'Начисление очков' },
    rows: {
      hit: { en: 'A hit on an object', ru: 'Попадание в объект' },
      knockout: {
        en: 'Knocking out the launcher or the radar',
        ru: 'Вывод из строя пусковой установки или радара',
      },
      mortar: { en: 'Knocking out the mortar', ru: 'Вывод из строя миномёта' },
      outpost: { en: 'Holding an outpost', ru: 'Удержание заставы' },
    },
    columns: { points: { en: 'Points', ru: 'Очки' } },
  },
];

export const workshop: WorkshopUi = { rules, Editor, grids };
