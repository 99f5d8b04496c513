import {
  BASE,
  BUILDABLE,
  KIND_NAMES,
  nameOf,
  SPAWN,
  type Kind,
} from '#worker/games/leviathan/rules/kinds.ts';
import { workshop as rules } from '#worker/games/leviathan/workshop/index.ts';
import type { RuleGrid, WorkshopUi } from '#renderer/workshop/workshop-ui.ts';
import { words } from '../words/words.ts';
import Editor from './Editor.svelte';
import { gridWords } from './words.ts';

const { cost, power, armour, capacity } = words;
const { output, range, roll, buildings, spawn } = gridWords;

function rowsOf(kinds: readonly Kind[]): RuleGrid['rows'] {
  return Object.fromEntries(kinds.map((kind) => [KIND_NAMES[kind], nameOf(kind)]));
}

export const workshop: WorkshopUi = {
  rules,
  Editor,
  grids: [
    {
      heading: buildings,
      rows: rowsOf([BASE, ...BUILDABLE]),
      columns: { cost, power, armour, capacity, output, range },
    },
    { heading: spawn, rows: rowsOf(SPAWN), columns: { roll, armour, capacity, output, range } },
  ],
};
