import { STAT_NAMES, TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
import { workshop as rules } from '#worker/games/battlefield/workshop/index.ts';
import type { WorkshopUi } from '#renderer/workshop/workshop-ui.ts';
import { troopWords } from '../words/troops.ts';
import Editor from './Editor.svelte';

export const workshop: WorkshopUi = {
  rules,
  Editor,
  grids: [{ heading: troopWords.oneMan, rows: TROOP_NAMES, columns: STAT_NAMES }],
};
