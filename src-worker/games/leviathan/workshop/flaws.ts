import type { Phrase, Values } from '#worker/core/phrase.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import type { Flaw, Scene } from '#worker/workshop/definition.ts';
import { forecastTurns } from '../rules/forecast.ts';
import { gridOf, NO_CELL, type Cell } from '../rules/grid.ts';
import { GENERATOR, isBuilding } from '../rules/kinds.ts';
import { siteFault } from '../rules/legality.ts';
import { isSlimedIn } from '../rules/start.ts';
import { baseOf, hasSpawn, isBare, positionOf, readSketch, type Sketch } from './sketch.ts';
import { flawWords as words } from './words.ts';

function flaw(sketch: Sketch, phrase: Phrase, cells: readonly Cell[] = [], values: Values = {}): Flaw {
  return { phrase, values, cells: cells.map((cell) => gridOf(sketch).name(cell)) };
}

/** What the rules would refuse. */
function* faultsOf(sketch: Sketch): Generator<Flaw> {
  const { pieces, siege, deadline, goal } = sketch;
  const grid = gridOf(sketch);
  if (baseOf(sketch) === NO_CELL && !isBare(sketch)) yield flaw(sketch, words.noBase);
  const built = new Set(pieces.filter(({ kind }) => isBuilding(kind)).map(({ cell }) => cell));
  const mired = [...built].filter((cell) => isSlimedIn(sketch, grid, cell));
  if (mired.length > 0)
    yield flaw(sketch, words.onTrail, mired, { cell: grid.name(mired[0]), others: mired.length - 1 });
  if (goal === 'purge' && !hasSpawn(sketch)) yield flaw(sketch, words.noSpawn);
  if (deadline > 0 && deadline < siege) yield flaw(sketch, words.earlyDeadline, [], { siege, deadline });
}

/** What can be played, but is hopeless, idle or harsh. */
function* doubtsOf(sketch: Sketch, ruleset: Ruleset): Generator<Flaw> {
  const { siege, deadline, goal, walked } = sketch;
  const grid = gridOf(sketch);
  const base = isBare(sketch) ? grid.centre : baseOf(sketch);
  // Whatever is put in its way, the Leviathan enters a cell each turn.
  const lastTurn = grid.placeInSpiral[base] - walked + 1;
  if (lastTurn < siege) yield flaw(sketch, words.shortRoad, [base], { turn: lastTurn, siege });
  if (goal === 'hits' && deadline === 1 && walked === 0) yield flaw(sketch, words.neverArrives);
  if (isBare(sketch)) return;

  const state = positionOf(sketch, ruleset);
  const turns = forecastTurns(state, goal === 'survive' ? siege : 1);
  const fall = turns.findIndex(({ losses }) => losses.includes(base));
  if (fall === 0) yield flaw(sketch, words.fallsAtOnce, [base]);
  if (fall < 0 && goal === 'survive') yield flaw(sketch, words.idleSiege, [], { siege });
  if (grid.cells.every((cell) => siteFault(state, GENERATOR, cell))) yield flaw(sketch, words.noSite, [base]);
}

export function flawsOf({ headers }: Scene, ruleset: Ruleset): Flaw[] {
  const sketch = readSketch(headers);
  const faults = [...faultsOf(sketch)];
  if (faults.length > 0) return faults;
  return [...doubtsOf(sketch, ruleset)].map((doubt) => ({ ...doubt, isWarning: true }));
}
