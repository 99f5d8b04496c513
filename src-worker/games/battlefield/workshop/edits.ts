// What a designer can do to a sketch. Each returns a new one.
import type { Seat } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import { subjectOf, targetOf } from '../rules/actions.ts';
import { costOf, DEFAULT_BUDGET, mostMenOf } from '../rules/army.ts';
import { enemyOf, type Cell } from '../rules/field.ts';
import { autoPlacement } from '../rules/placement.ts';
import { musterArmy, type Preset } from '../rules/presets.ts';
import type { BattleRuleset } from '../rules/ruleset.ts';
import { createState, setHalf } from '../rules/state.ts';
import type { Style } from '../rules/terms.ts';
import type { TroopId } from '../rules/troops.ts';
import { isPosted, setupOf, type Sketch, type SketchSquad } from './sketch.ts';

/** A squad, by its side and its place in the roster, from 0. */
export interface SquadKey {
  readonly side: Seat;
  readonly index: number;
}

function withSquads(sketch: Sketch, side: Seat, squads: readonly SketchSquad[]): Sketch {
  return { ...sketch, forces: sketch.forces.with(side, { squads, style: sketch.forces[side].style }) };
}

function changeEach(
  sketch: Sketch,
  side: Seat,
  change: (squad: SketchSquad, index: number) => Partial<SketchSquad>,
): Sketch {
  const squads = sketch.forces[side].squads.map((squad, index) => ({ ...squad, ...change(squad, index) }));
  return withSquads(sketch, side, squads);
}

/** At full strength. */
export function addSquad(
  sketch: Sketch,
  ruleset: BattleRuleset,
  side: Seat,
  type: TroopId,
  post: Cell | null,
): Sketch {
  const squad = { type, men: mostMenOf(ruleset, type), post, isChief: false };
  return withSquads(sketch, side, [...sketch.forces[side].squads, squad]);
}

export function removeSquad(sketch: Sketch, { side, index }: SquadKey): Sketch {
  return withSquads(sketch, side, sketch.forces[side].squads.toSpliced(index, 1));
}

export function setMen(sketch: Sketch, { side, index }: SquadKey, men: number): Sketch {
  return changeEach(sketch, side, (_, each) => (each === index ? { men } : {}));
}

/** A full squad stays full, and any other keeps its men if it may. */
export function setType(
  sketch: Sketch,
  ruleset: BattleRuleset,
  { side, index }: SquadKey,
  type: TroopId,
): Sketch {
  const old = sketch.forces[side].squads[index];
  const men = Math.min(mostMenOf(ruleset, type), old.men < mostMenOf(ruleset, old.type) ? old.men : Infinity);
  return changeEach(sketch, side, (_, each) => (each === index ? { type, men } : {}));
}

/** To a cell, where it changes places with any friend, or to the reserve. */
export function moveSquad(sketch: Sketch, { side, index }: SquadKey, post: Cell | null): Sketch {
  const from = sketch.forces[side].squads[index].post;
  return changeEach(sketch, side, (squad, each) => {
    if (each === index) return { post };
    return post !== null && squad.post === post ? { post: from } : {};
  });
}

/** Crowns the squad in place of any other of its side, or takes its crown away. */
export function toggleChief(sketch: Sketch, { side, index }: SquadKey): Sketch {
  return changeEach(sketch, side, ({ isChief }, each) => ({ isChief: each === index && !isChief }));
}

export function leaveToRoundZero(sketch: Sketch, side: Seat): Sketch {
  return changeEach(sketch, side, () => ({ post: null }));
}

/** Gives start cells as Auto would in round zero (B10), and always the same ones. */
export function setOut(sketch: Sketch, ruleset: BattleRuleset, side: Seat): Sketch {
  const lifted = leaveToRoundZero(sketch, side);
  const state = createState(setupOf(lifted, ruleset));
  setHalf(state, 0, side);
  const actions = autoPlacement(state, new Random(side));
  const cells = new Map(actions.map((action) => [subjectOf(action) - 1, targetOf(action)]));
  return changeEach(lifted, side, (_, index) => ({ post: cells.get(index) ?? null }));
}

/** A ready army that costs what the enemy's does. It stands on the field if the old one did. */
export function takePreset(sketch: Sketch, ruleset: BattleRuleset, side: Seat, preset: Preset): Sketch {
  const budget = costOf(ruleset, sketch.forces[enemyOf(side)].squads) || DEFAULT_BUDGET;
  const squads = musterArmy(ruleset, preset, budget).map((squad) => ({
    ...squad,
    post: null,
    isChief: false,
  }));
  const mustered = withSquads(sketch, side, squads);
  return isPosted(sketch.forces[side]) ? setOut(mustered, ruleset, side) : mustered;
}

export function setStyle(sketch: Sketch, side: Seat, style: Style): Sketch {
  return { ...sketch, forces: sketch.forces.with(side, { ...sketch.forces[side], style }) };
}

/** A side earns one point a round at most, so the points that win come down with the rounds. */
export function setRounds(sketch: Sketch, ruleset: BattleRuleset, rounds: number): Sketch {
  return {
    ...sketch,
    rounds: rounds === ruleset.numbers['battle.rounds'] ? null : rounds,
    pointsToWin: sketch.pointsToWin && Math.min(sketch.pointsToWin, rounds),
  };
}
