import { SIZE_IDS } from '#worker/games/steam-diesel/rules/map.ts';
import { titleOf, UNIT_IDS } from '#worker/games/steam-diesel/rules/units.ts';
import { workshop as rules } from '#worker/games/steam-diesel/workshop/index.ts';
import type { RuleGrid, WorkshopUi } from '#renderer/workshop/workshop-ui.ts';
import { setupWords, sizeName } from '../setup/words.ts';
import Editor from './Editor.svelte';

const grids: readonly RuleGrid[] = [
  {
    heading: { en: 'Units', ru: 'Юниты' },
    rows: Object.fromEntries(UNIT_IDS.map((id) => [id, titleOf(id)])),
    columns: {
      points: { en: 'Points', ru: 'Очки' },
      health: { en: 'Health', ru: 'Здоровье' },
      damage: { en: 'Damage', ru: 'Урон' },
      use: { en: 'Use a hex', ru: 'Расход на гекс' },
    },
  },
  {
    heading: setupWords.map,
    rows: Object.fromEntries(SIZE_IDS.map((id) => [id, sizeName(id)])),
    columns: {
      budget: setupWords.budget,
      bonus: { en: 'Second player’s bonus', ru: 'Бонус второго игрока' },
      turns: setupWords.turns,
    },
  },
];

export const workshop: WorkshopUi = { rules, Editor, grids };
