import { workshop as rules } from '#worker/games/rocket-strike/workshop/index.ts';
import type { WorkshopUi } from '#renderer/workshop/workshop-ui.ts';
import Editor from './Editor.svelte';

export const workshop: WorkshopUi = { rules, Editor, grids: [] };
