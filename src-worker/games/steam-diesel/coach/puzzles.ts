import type { PuzzleRules } from '#worker/coach/definition.ts';
import { eventsOf } from '#worker/coach/lists.ts';
import { sentence } from '#worker/coach/sentences.ts';
import type { Message } from '#worker/core/phrase.ts';
import { SURVIVE, WIN, type Goal } from '#worker/protocol/coach.ts';
import type { GameEvent } from '../rules/events.ts';
import { threatsOf } from '../rules/fire.ts';
import { hexName, parseHex, type Hex } from '../rules/hex.ts';
import { enemyOf, NEUTRAL } from '../rules/map.ts';
import { describeUnit, unitAt } from '../rules/pieces.ts';
import {
  headquartersHealth,
  headquartersOf,
  healthOf,
  stockOf,
  typeOf,
  unitsOf,
  type State,
} from '../rules/state.ts';
import { RESOURCES, VEHICLE_IDS } from '../rules/units.ts';
import { encounterHeaders } from './encounter.ts';
import { isLastTurn, needsHex, shotsAt, type BattleLeg } from './facts.ts';
import type { Idea } from './names.ts';
import { obvious } from './obvious.ts';
import { Labels } from './words/labels.ts';
import { shortfallWords as words } from './words/puzzles.ts';

/** More kills than this are a chore, and fewer shots than the second are no puzzle. */
const MOST_KILLS = 5;
const FEWEST_SHOTS = 3;

const killsIn = ({ before, after }: BattleLeg): number =>
  unitsOf(before, enemyOf(before.actor)).length - unitsOf(after, enemyOf(before.actor)).length;

const hexIn = (goal: Goal, { map }: State): Hex => parseHex(map.grid, String(goal.hex));

/** A capture that takes more than a step: the site has to be cleared, or the captor driven there. */
function capturesOf(turn: BattleLeg): Goal[] {
  const drives = eventsOf(turn, 'moved').filter(({ resource }) => resource !== null);
  const riders = eventsOf(turn, 'unloaded').filter(({ vehicle }) =>
    drives.some(({ piece }) => piece.unit === vehicle.unit),
  );
  const cleared = eventsOf(turn, 'destroyed').map(({ hex }) => hex);
  return eventsOf(turn, 'captured')
    .filter(
      ({ piece, hex }) => cleared.includes(hex) || riders.some((rider) => rider.piece.unit === piece.unit),
    )
    .map(({ hex, resource, owner }) => ({
      kind: 'capture',
      hex: hexName(turn.before.map.grid, hex),
      resource,
      isHeld: owner === NEUTRAL,
    }));
}

/** The vehicles destroyed that no one gun could have, the dearest first. */
function quarriesOf(turn: BattleLeg): Goal[] {
  const { before } = turn;
  const heaviest = Math.max(...unitsOf(before, before.actor).map((unit) => typeOf(before, unit).damage));
  return eventsOf(turn, 'destroyed')
    .map(({ piece, hex }) => ({
      unit: piece.unit,
      hex,
      vehicle: VEHICLE_IDS.findIndex((id) => id === piece.id),
    }))
    .filter(({ unit, vehicle }) => vehicle >= 0 && healthOf(before, unit) > heaviest)
    .sort((one, other) => typeOf(before, other.unit).points - typeOf(before, one.unit).points)
    .map(({ hex, vehicle }) => ({ kind: 'destroy', vehicle, hex: hexName(before.map.grid, hex) }));
}

function routsOf(turn: BattleLeg): Goal[] {
  const count = killsIn(turn);
  const targets = eventsOf(turn, 'destroyed').filter(({ piece, aboard }) => piece.kind === 'unit' && !aboard);
  const shots = targets.flatMap(({ piece }) => shotsAt(turn, piece.unit));
  const isWorthy = targets.length > 1 && shots.length >= FEWEST_SHOTS && count <= MOST_KILLS;
  return isWorthy ? [{ kind: 'rout', count }] : [];
}

function shortfall(goal: Goal, turn: BattleLeg): Message | null {
  const { before, after } = turn;
  if (goal.kind === 'rout')
    return killsIn(turn) >= Number(goal.count)
      ? null
      : sentence(words.tooFew, { ...goal, kills: killsIn(turn) });
  const labels = new Labels(before.map, before.actor);
  const hex = hexIn(goal, before);
  if (goal.kind === 'capture') {
    const isTaken = eventsOf(turn, 'captured').some((capture) => capture.hex === hex);
    return isTaken ? null : sentence(words.untaken, { site: labels.site(hex, 'object') });
  }
  const unit = unitAt(before, hex);
  const health = healthOf(after, unit);
  return health === 0
    ? null
    : sentence(words.alive, { unit: labels.subject(describeUnit(before, unit), hex), health });
}

/** Whether a later order uses a hex that an earlier shot has freed. */
function breaches({ before, events }: BattleLeg): boolean {
  return events.some(
    (event, index) =>
      event.kind === 'destroyed' && events.slice(index).some((later) => needsHex(before, later, event.hex)),
  );
}

function defenceIdeaOf(before: State): Idea {
  const seat = before.actor;
  const isBesieged =
    threatsOf(before, enemyOf(seat))[headquartersOf(before, seat)] >= headquartersHealth(before, seat);
  if (isBesieged) return 'headquarters';
  return isLastTurn(before) ? 'score' : 'last-unit';
}

function ideaOf(goal: Goal, solution: BattleLeg): Idea {
  const { before, after } = solution;
  if (goal.kind === SURVIVE.kind) return defenceIdeaOf(before);
  if (after.cause === 'turn-limit') return 'score';
  if (breaches(solution)) return 'breach';
  if (eventsOf(solution, 'unloaded').length > 0) return 'ferry';
  if (goal.kind === WIN.kind) return after.cause === 'army' ? 'last-unit' : 'siege';
  if (goal.kind === 'destroy') return 'joint-fire';
  const drives = eventsOf(solution, 'moved');
  const isTight = RESOURCES.some((resource) => {
    const costs = drives.filter((drive) => drive.resource === resource).map(({ cost }) => cost);
    return costs.length > 1 && stockOf(after, before.actor, resource) < Math.min(...costs);
  });
  return isTight ? 'stock' : 'kill';
}

export const puzzles: PuzzleRules<State, GameEvent> = {
  goalsOf: (turn) => [...routsOf(turn), ...quarriesOf(turn), ...capturesOf(turn)],
  shortfall,
  ideaOf,
  obvious,
  headers: encounterHeaders,
};
