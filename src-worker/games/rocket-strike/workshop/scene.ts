import type { Seat } from '#worker/core/game.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import type { Scene } from '#worker/workshop/definition.ts';
import { BLUE, enemyOf, LAUNCHER, pointsOf, RED, SIDES } from '../rules/range/range.ts';
import { HOUR } from '../rules/ruleset.ts';
import { HOURS, isMoot, MOST_POINTS, writeSetup, type Goal, type Post, type Setup } from '../rules/setup.ts';
import { CRATE, ENGINE, UNLADEN, type Load } from '../rules/squad.ts';
import {
  ASSEMBLED,
  crateDownAt,
  enemiesAt,
  enginesDownAt,
  hullOf,
  knockoutsOf,
  loadOf,
  placeOf,
  shellsDownAt,
  type State,
} from '../rules/state.ts';
import { ALL_PLACES, distance, RESPAWNS, WAREHOUSE, type Place } from '../rules/terrain.ts';
import { usualGoal } from './sketch.ts';

/** Two squads a side leave room for a designer's first clicks to add some. */
export function blank(ruleset: Ruleset): Scene {
  const setup: Setup = {
    ruleset,
    hours: HOURS.least,
    immunity: true,
    starter: RED,
    posts: RESPAWNS.map((place) => Array<Post>(2).fill({ place, load: UNLADEN })),
    points: [0, 0],
    styles: ['steady', 'steady'],
    wrecked: [],
    goal: null,
  };
  return { headers: writeSetup({ ...setup, goal: usualGoal(setup, 'score') }), seat: RED };
}

/** What lies at the place for the side, as loads, the dearest first. An assembled rocket gives its engine back. */
function loadsLying(view: State, side: Seat, place: Place): Load[] {
  const { squadShells } = view.rules;
  const isAssembled = place === LAUNCHER && hullOf(view, side) === ASSEMBLED;
  const loads = Array<Load>(enginesDownAt(view, side, place) + Number(isAssembled)).fill(ENGINE);
  // A crate that nobody carries starts at the warehouse anyway.
  if (crateDownAt(view, side) === place && place !== WAREHOUSE) loads.unshift(CRATE);
  for (let shells = shellsDownAt(view, side, place); shells > 0; shells -= squadShells)
    loads.push(Math.min(shells, squadShells));
  return loads;
}

/** The nearest place with no enemy, and of those the nearest to home. */
function refugeFrom(view: State, side: Seat, from: Place): Place {
  const [nearest] = ALL_PLACES.filter((place) => enemiesAt(view, side, place) === 0).sort(
    (one, other) =>
      distance(side, from, one) - distance(side, from, other) ||
      distance(side, one, RESPAWNS[side]) - distance(side, other, RESPAWNS[side]),
  );
  return nearest;
}

/** Free hands take up what lies beside them, and an attack that has not been fought out is called off. */
function postsOf(view: State, side: Seat): Post[] {
  const lying = ALL_PLACES.map((place) => loadsLying(view, side, place));
  return view.squads[side].map((squad) => {
    const place = placeOf(view, squad);
    const carried = loadOf(view, squad);
    return {
      place: side === view.side ? refugeFrom(view, side, place) : place,
      load: carried === UNLADEN ? (lying[place].shift() ?? UNLADEN) : carried,
    };
  });
}

/** What Red has yet to do. */
function goalLeft(view: State): Goal | null {
  const { goal } = view.setup;
  if (goal?.kind !== 'disable') return goal;
  const sites = goal.sites.filter((site) => knockoutsOf(view, RED, site) === 0);
  return sites.length > 0 ? { ...goal, sites } : { kind: 'lead' };
}

function starterOf({ phase, side, setup }: State): Seat | null {
  if (phase === 'hiding' || phase === 'starter') return setup.starter;
  return phase === 'duel' ? enemyOf(side) : side;
}

/** Points beyond the greatest head start come off both sides, which keeps the lead. */
function headStarts({ range }: State): number[] {
  const points = SIDES.map((side) => pointsOf(range, side));
  const excess = Math.max(0, ...points.map((own) => own - MOST_POINTS));
  return points.map((own) => Math.max(0, own - excess));
}

/** It reads only what both sides see: a mission has no grids, so both hide their objects afresh. */
export function sceneOf(view: State, setup: Setup, viewer: Seat): Scene {
  const hours = view.phase === 'over' ? setup.hours : Math.ceil((view.endsAt - view.range.now) / HOUR);
  const terms: Setup = {
    ...setup,
    hours,
    starter: starterOf(view),
    posts: SIDES.map((side) => postsOf(view, side)),
    points: headStarts(view),
    goal: goalLeft(view),
  };
  const needsGoal = isMoot(terms) || (!terms.goal && hours < HOURS.least);
  return {
    headers: writeSetup(needsGoal ? { ...terms, goal: { kind: 'lead' } } : terms),
    seat: viewer === BLUE ? BLUE : RED,
  };
}
