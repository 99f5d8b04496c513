import type { Ruleset } from '#worker/core/ruleset.ts';
import { createGrid, hexAt, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { EAST, MAP_SIZES, NEUTRAL, WEST, type Site } from '#worker/games/steam-diesel/rules/map.ts';
import { putBlock, putHeadquarters, putTurret } from '#worker/games/steam-diesel/rules/pieces.ts';
import { STANDARD_RULESET } from '#worker/games/steam-diesel/rules/ruleset.ts';
import { addUnit, createState, type State } from '#worker/games/steam-diesel/rules/state.ts';
import type { UnitId } from '#worker/games/steam-diesel/rules/units.ts';

/** West's pieces are written in capitals. A steam vehicle's letter follows its diesel twin's. */
const UNITS: Readonly<Record<string, UnitId>> = {
  i: 'infantry',
  e: 'engineer',
  b: 'builder',
  r: 'diesel-mechanic',
  c: 'diesel-car',
  d: 'steam-car',
  m: 'diesel-medium',
  n: 'steam-medium',
  x: 'diesel-heavy',
  y: 'steam-heavy',
};
const SITES: Readonly<Record<string, Site['resource']>> = { '^': 'fuel', '@': 'water' };
const ROOMY = { budget: 600, infantryCap: 20, turns: 1, mapSeed: null };

function place(state: State, hex: Hex, sign: string): void {
  const letter = sign.toLowerCase();
  const seat = sign === letter ? EAST : WEST;
  if (letter in UNITS) addUnit(state, seat, state.rules.units[UNITS[letter]], hex);
  else if (letter === 'h') putHeadquarters(state, seat, hex);
  else if (letter === 't') putTurret(state, seat, hex);
  else if (sign === '#') putBlock(state, hex, state.rules.blockHealth);
  else if (sign === '_') state.trenches[hex] = 1;
}

/**
 * A small position for an illustration, a word for each hex. Besides the units' letters: `.` clean ground,
 * `~` contamination, `^` mine, `@` well, `_` trench, `#` block, `h` headquarters, `t` turret.
 */
export function sketch(drawing: string, ruleset: Ruleset = STANDARD_RULESET): State {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  const grid = createGrid(rows[0].length, rows.length);
  const cells = rows.flatMap((words, row) =>
    words.map((word, column) => ({ word, hex: hexAt(grid, column, row) })),
  );
  const contaminated = Uint8Array.from(cells, ({ word }) => Number(word.includes('~')));
  const sites = cells.flatMap(({ word, hex }) =>
    word[0] in SITES ? { hex, resource: SITES[word[0]], firstOwner: NEUTRAL } : [],
  );
  const state = createState({
    ...ROOMY,
    ruleset,
    map: { size: MAP_SIZES.skirmish, grid, contaminated, sites },
  });
  for (const { word, hex } of cells) for (const sign of word) place(state, hex, sign);
  return state;
}
