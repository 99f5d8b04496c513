import type { PuzzleRules } from '#worker/coach/definition.ts';
import type { Action } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import type { Goal } from '#worker/protocol/coach.ts';
import { aimByEye } from '../ai/aim.ts';
import { rocketStrikeAi } from '../ai/index.ts';
import { DEEDS, END, sideAction } from '../rules/actions.ts';
import type { GameEvent } from '../rules/events.ts';
import { readyWeapon, whyNotOrder, whyNotUseRadar } from '../rules/legality.ts';
import { shellsAt } from '../rules/loads.ts';
import { ALL_CELLS, cellName, CROSSES, type Cell } from '../rules/range/grid.ts';
import { isKnown, isKnownEmpty, isKnownOccupied } from '../rules/range/knowledge.ts';
import { PLACEMENTS_COVERING } from '../rules/range/layout.ts';
import { enemyOf, MORTAR, RADAR, SITES } from '../rules/range/range.ts';
import { shotsToDisable, whyNotTarget } from '../rules/range/shots.ts';
import { HOURS } from '../rules/setup.ts';
import { holds, isGassed, type State } from '../rules/state.ts';
import { chancesIn, flawOf, isAboutAsGood, worthsIn, type Tool } from './layouts.ts';
import { copyOf, hasTimeToAsk, isBlind, knowingOrders, type GameLeg, type GivenOrder } from './lines.ts';
import { flawWords } from './words/fire.ts';
import { puzzleWords } from './words/puzzles.ts';

/** With more right answers than this, a guess would do. The radar searches open ground, where many cells are alike. */
const MOST_ANSWERS: Readonly<Record<Tool, number>> = { rocket: 2, shell: 4, ask: 20 };
/** The computer draws among cells that are nearly alike, so it is tried on each of these. */
const SEEDS = [1, 2, 3];
/** Below this a rocket has no lead to follow, and one cross is much like another. */
const LEAST_ROCKET_HITS = 0.8;
/** A follow-up needs this many wrong cells beside finds that an object could still cover. */
const LEAST_DECOYS = 3;
/** Of the best cell's worth: a decoy above this is too close to tell without counting every layout. */
const CLEARLY_WORSE = 0.7;

/** The orders that ready a tool, with no walk. The computer fires a rocket as soon as it is built, so none is found waiting. */
function openingIn(view: State): { tool: Tool; actions: Action[] } | null {
  const assembly = view.squads[view.side]
    .map((squad) => DEEDS[squad].assemble)
    .find((action) => !whyNotOrder(view, action));
  const weapon = readyWeapon(view);
  if (weapon) return { tool: weapon, actions: [] };
  if (assembly !== undefined) return { tool: 'rocket', actions: [assembly] };
  // Its solution ends the turn, which must not leave squads in gas.
  return hasTimeToAsk(view) && !whyNotUseRadar(view) && !isGassed(view) ? { tool: 'ask', actions: [] } : null;
}

function aimedAt({ tool, actions }: { tool: Tool; actions: Action[] }, cell: Cell): Action[] {
  return [...actions, sideAction(tool, cell), ...(tool === 'ask' ? [END] : [])];
}

const isBesideFind = ({ range, side }: State, cell: Cell): boolean =>
  CROSSES[1][cell].some((each) => isKnownOccupied(range, enemyOf(side), each));

/** The cells that a person picks by looking for room: those that the most ways to lay a new object cover. */
function roomiestCells({ range, side }: State): Cell[] {
  const owner = enemyOf(side);
  const rooms = PLACEMENTS_COVERING.map(
    (placements) =>
      placements.filter(
        ({ cells, margin }) =>
          !cells.some((cell) => isKnown(range, owner, cell)) &&
          !margin.some((cell) => isKnownOccupied(range, owner, cell)),
      ).length,
  );
  const most = Math.max(...rooms);
  return ALL_CELLS.filter((cell) => rooms[cell] === most);
}

const firstUseOf = (tool: Tool, turn: Pick<GameLeg, 'before' | 'actions'>): GivenOrder | undefined =>
  knowingOrders(turn).find((order) => order.verb === tool && (tool === 'ask' || isBlind(order)));

/** A puzzle must not teach what a hint would contradict. */
function isComputersChoice(view: State, tool: Tool, answers: readonly Cell[]): boolean {
  const bot = rocketStrikeAi.createBot(view.setup);
  return SEEDS.every((seed) => {
    const order = firstUseOf(tool, { before: view, actions: bot.script(copyOf(view), new Random(seed)) });
    return order && answers.includes(order.argument);
  });
}

/** Whether the answers can be found by thought, and not at a glance. */
function isFair(view: State, tool: Tool, worths: readonly number[], best: Cell): boolean {
  const { range, side } = view;
  const answers = ALL_CELLS.filter((cell) => isAboutAsGood(worths[cell], worths[best]));
  if (answers.length > MOST_ANSWERS[tool]) return false;
  if (!isComputersChoice(view, tool, answers)) return false;
  if (tool === 'rocket') return worths[best] >= LEAST_ROCKET_HITS;
  const chances = chancesIn(view);
  const isOpen = (cell: Cell): boolean => !isKnown(range, enemyOf(side), cell);
  // The radar's goal asks for the likeliest cell, which is its best question only while none is likelier than not.
  if (tool === 'ask' && ALL_CELLS.some((cell) => isOpen(cell) && chances[cell] > chances[best])) return false;
  if (tool === 'ask' || !answers.some((cell) => isBesideFind(view, cell)))
    return roomiestCells(view).every((cell) => answers.includes(cell));
  const decoys = ALL_CELLS.filter(
    (cell) => worths[cell] > 0 && isBesideFind(view, cell) && !answers.includes(cell),
  );
  return (
    answers.every(isOpen) &&
    decoys.length >= LEAST_DECOYS &&
    decoys.every((cell) => worths[cell] < worths[best] * CLEARLY_WORSE)
  );
}

/** Then the grid may not be the best target, and a level that knocks the site out would seem to fail the puzzle. */
function canShellOutASite(view: State): boolean {
  const { range, side } = view;
  const shells = shellsAt(view, side, MORTAR);
  return SITES.some(
    (site) => !whyNotTarget(range, 'shell', site) && shotsToDisable(range, side, 'shell', site) <= shells,
  );
}

function solve(view: State): Action[] | null {
  const opening = openingIn(view);
  if (!opening || (opening.tool === 'shell' && canShellOutASite(view))) return null;
  const worths = worthsIn(view, opening.tool);
  const best = worths.indexOf(Math.max(...worths));
  return isFair(view, opening.tool, worths, best) ? aimedAt(opening, best) : null;
}

function obvious(view: State, random: Random): Action[] {
  const { range, side } = view;
  const opening = openingIn(view);
  if (!opening) return [END];
  if (opening.tool !== 'ask') return aimedAt(opening, aimByEye(range, side, opening.tool, random));
  return aimedAt(opening, random.pick(ALL_CELLS.filter((cell) => !isKnownEmpty(range, enemyOf(side), cell))));
}

function goalsOf({ before }: GameLeg): Goal[] {
  const opening = openingIn(before);
  if (!opening) return [];
  const { tool, actions } = opening;
  if (tool === 'ask') return [{ kind: 'ask' }];
  return [{ kind: 'fire', weapon: tool, ...(tool === 'rocket' && { isAssembled: actions.length === 0 }) }];
}

function toolOf({ kind, weapon }: Goal): Tool {
  if (kind === 'ask') return 'ask';
  return weapon === 'rocket' ? 'rocket' : 'shell';
}

function shortfall(goal: Goal, turn: GameLeg): Message | null {
  const tool = toolOf(goal);
  const order = firstUseOf(tool, turn);
  if (!order) return { phrase: puzzleWords.unused, values: { tool } };
  const { state, argument: cell } = order;
  const worths = worthsIn(state, tool);
  const best = Math.max(...worths);
  if (isAboutAsGood(worths[cell], best))
    return tool !== 'ask' || holds(turn.after, state.side, RADAR) ? null : { phrase: puzzleWords.deserted };
  const flaw = flawOf(state, tool, cell);
  const values = {
    best,
    cell: cellName(cell),
    worth: worths[cell],
    isFlawed: flaw !== 'none',
    flaw: flawWords[flaw],
  };
  return { phrase: puzzleWords[tool], values };
}

function ideaOf(goal: Goal, solution: GameLeg): string {
  const tool = toolOf(goal);
  if (tool !== 'shell') return tool === 'rocket' ? 'cross' : 'question';
  const shot = firstUseOf(tool, solution);
  return shot && isBesideFind(shot.state, shot.argument) ? 'follow' : 'hunt';
}

export const puzzles: PuzzleRules<State, GameEvent> = {
  goalsOf,
  shortfall,
  ideaOf,
  solve,
  obvious,
  // One cell of open ground stands out only on a grid that has taken many shots.
  headers: () => ({ Hours: String(HOURS.most) }),
};
