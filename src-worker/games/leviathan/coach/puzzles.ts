import type { PuzzleRules } from '#worker/coach/definition.ts';
import { sentence } from '#worker/coach/sentences.ts';
import type { Action } from '#worker/core/game.ts';
import { SURVIVE, WIN, type Goal } from '#worker/protocol/coach.ts';
import { ScriptedPolicy } from '../ai/script.ts';
import { aimsIn, weightsFor } from '../ai/weights.ts';
import { END_TURN, fire, LEVIATHAN, run } from '../rules/actions.ts';
import { planEconomy } from '../rules/economy.ts';
import type { Event } from '../rules/events.ts';
import { gridOf } from '../rules/grid.ts';
import { AMPLIFIER, CRYO, FORT, isBuilding, isSpawn } from '../rules/kinds.ts';
import { refusal } from '../rules/legality.ts';
import { perform } from '../rules/play.ts';
import { cloneState, type State } from '../rules/state.ts';
import { ideaOfVictory } from './differences.ts';
import { buildsIn, killsIn, lossesIn, materialsMade, turnOf, type Loss, type Turn } from './facts.ts';
import { headersToMine } from './mined-games.ts';
import { sureEvents } from './purposes.ts';
import { ideaOfLoss } from './threats.ts';
import { subject } from './words/grammar.ts';
import { shortfalls } from './words/puzzles.ts';

/** A larger colony takes more clicks than thought. */
const MOST_BUILDINGS = 16;
const LEAST_KILLS = 2;
const LEAST_MATERIALS = 5;
/** How many more than "Run economy" a turn must make. */
const LEAST_GAIN = 2;

/** Spawn that is on the map acts before the first die, so these losses rest on none. */
function lossesToSpawn({ actions, events, after }: Turn): Loss[] {
  const isEnded = actions.includes(END_TURN);
  return lossesIn([...events, ...(isEnded ? [] : sureEvents(after))]).filter(
    ({ culprit, isSure }) => culprit && isSure,
  );
}

/** Runs the generators, and then gives each of `orders` for as long as it is legal. */
function plainTurn(view: State, orders: readonly Action[]): Turn {
  const actions = [...planEconomy(view, Infinity).actions];
  const state = turnOf(view, actions).after;
  for (const order of orders) while (!state.ending && !refusal(state, order)) perform(state, order, actions);
  return turnOf(view, actions);
}

/** Fires each weapon at whatever spawn it reaches, with no build and no thought for the order. */
function plainVolley(view: State): Turn {
  const { cells } = gridOf(view);
  const targets = cells.filter((cell) => isSpawn(view.kind[cell]));
  return plainTurn(
    view,
    targets.flatMap((target) => cells.map((cell) => fire(cell, target))),
  );
}

/**
 * The script never misses a win that amplifiers and builds can make, but a person does. So where it wins, the obvious
 * turn is one that only runs the chambers and fires at the Leviathan.
 */
function obvious(view: State): Action[] {
  const scripted: Action[] = [];
  const after = cloneState(view);
  new ScriptedPolicy(weightsFor(aimsIn(view)[0])).playTurn(after, undefined, scripted);
  const isVictory = after.ending === 'cryo' || after.ending === 'slain';
  if (!isVictory || view.buildingCount > MOST_BUILDINGS) return scripted;
  const { cells } = gridOf(view);
  const chambers = cells.filter((cell) => view.kind[cell] === CRYO).map(run);
  const shots = cells.map((cell) => fire(cell, LEVIATHAN));
  return [...plainTurn(view, [...chambers, ...shots]).actions];
}

/** Only those that the plainest try misses. */
function goalsOf(turn: Turn): Goal[] {
  const { before } = turn;
  if (before.buildingCount > MOST_BUILDINGS) return [];
  const goals: Goal[] = [];
  const plain = plainVolley(before);
  const kills = killsIn(turn).length;
  if (kills >= LEAST_KILLS && kills > killsIn(plain).length) goals.push({ kind: 'destroy', count: kills });
  const isThreatened = [plain, turnOf(before, [])].every((each) => lossesToSpawn(each).length > 0);
  if (isThreatened && lossesToSpawn(turn).length === 0) goals.push({ kind: 'protect' });
  const made = materialsMade(turn);
  const gain = made - (planEconomy(before, 0).materials - before.materials);
  if (made >= LEAST_MATERIALS && gain >= LEAST_GAIN) goals.push({ kind: 'materials', count: made });
  return goals;
}

function ideaOfDefence(solution: Turn): string {
  const { before, events } = solution;
  if (events.some(({ type }) => type === 'guarding')) return 'guard';
  if (buildsIn(solution).some(({ kind, cell }) => kind === FORT && isBuilding(before.kind[cell])))
    return 'fort';
  const threat = lossesIn(sureEvents(before)).findLast(
    ({ culprit, cell }) => culprit || cell === before.base,
  );
  return threat ? ideaOfLoss(threat) : 'risk';
}

export const puzzles: PuzzleRules<State, Event> = {
  goalsOf,
  obvious,
  headers: headersToMine,

  shortfall(goal, turn) {
    if (goal.kind === 'protect') {
      const loss = lossesToSpawn(turn).at(0);
      return loss ? sentence(shortfalls.protect, { victim: subject(turn.before, loss) }) : null;
    }
    const [phrase, done] =
      goal.kind === 'destroy'
        ? [shortfalls.destroy, killsIn(turn).length]
        : [shortfalls.materials, materialsMade(turn)];
    return done < Number(goal.count) ? sentence(phrase, { ...goal, done }) : null;
  },

  ideaOf({ kind }, solution) {
    if (kind === WIN.kind) return ideaOfVictory(solution.after);
    if (kind === SURVIVE.kind || kind === 'protect') return ideaOfDefence(solution);
    if (kind === 'destroy') return 'spawn';
    return buildsIn(solution).some((built) => built.kind === AMPLIFIER) ? 'amplifier' : 'factories';
  },
};
