import type { Seat } from '#worker/core/game.ts';
import type { Phrase, Values } from '#worker/core/phrase.ts';
import { RecordError } from '#worker/core/record-error.ts';
import type { Flaw, Scene } from '#worker/workshop/definition.ts';
import { costOf, mostMenOf } from '../rules/army.ts';
import {
  campOf,
  cellName,
  COLUMNS,
  distance,
  enemyOf,
  isInZone,
  SIDE_A,
  SIDE_B,
  SIDES,
} from '../rules/field.ts';
import { openBattle } from '../rules/play.ts';
import { ROSTER_CAPACITY, troopNamed, type BattleRuleset } from '../rules/ruleset.ts';
import { SIDE_NAMES } from '../rules/side-names.ts';
import { advancedCostOf, chiefOf, createState, healthOf } from '../rules/state.ts';
import { Threats } from '../rules/threats.ts';
import { TROOP_NAMES } from '../rules/troops.ts';
import { isPosted, roundsOf, setupOf, sketchOf, type Sketch, type SketchSquad } from './sketch.ts';
import { flawWords as words } from './words.ts';

function flawOf(phrase: Phrase, side: Seat, squads: readonly SketchSquad[] = [], values: Values = {}): Flaw {
  const cells = squads.flatMap(({ post }) => (post === null ? [] : cellName(post)));
  const named = squads.length === 1 && { name: TROOP_NAMES[squads[0].type], cell: cells.at(0) ?? 'none' };
  return { phrase, cells, values: { side: SIDE_NAMES[side], ...named, ...values } };
}

/** B5, B6, and the limits of a start. */
function armyFlaws({ forces }: Sketch, ruleset: BattleRuleset, side: Seat): Flaw[] {
  const { squads, awaited } = forces[side];
  const { 'army.squads': inArmy, 'field.squads': onField, 'zone.columns': zone } = ruleset.numbers;
  const posted = squads.filter(({ post }) => post !== null);
  const flaws: Flaw[] = [];
  if (squads.length === 0 && !awaited) flaws.push(flawOf(words.noSquads, side));
  if (squads.length > inArmy)
    flaws.push(flawOf(words.tooMany, side, squads.slice(inArmy), { count: squads.length, max: inArmy }));
  if (posted.length > onField)
    flaws.push(flawOf(words.crowded, side, posted.slice(onField), { count: posted.length, max: onField }));
  for (const squad of squads) {
    const { type, men, post } = squad;
    const max = mostMenOf(ruleset, type);
    if (men < 1 || men > max) flaws.push(flawOf(words.squadSize, side, [squad], { men, max }));
    if (post !== null && isInZone(enemyOf(side), post, zone))
      flaws.push(flawOf(words.trespass, side, [squad]));
  }
  return flaws;
}

/** B23: A's first point is settled before anyone moves. */
export function isWonAtOnce(sketch: Sketch, ruleset: BattleRuleset): boolean {
  if (sketch.pointsToWin !== 1) return false;
  const state = createState(setupOf(sketch, ruleset));
  return advancedCostOf(state, SIDE_A) > advancedCostOf(state, SIDE_B);
}

function termFlaws(sketch: Sketch, ruleset: BattleRuleset): Flaw[] {
  const { forces, pointsToWin, budget } = sketch;
  const [rounds, max] = [roundsOf(sketch, ruleset), ruleset.numbers['battle.rounds']];
  const flaws: Flaw[] = [];
  if (rounds > max) flaws.push({ phrase: words.tooLong, values: { rounds, max } });
  if (pointsToWin !== null && pointsToWin > rounds)
    flaws.push({ phrase: words.pointsBeyondReach, values: { points: pointsToWin, rounds } });
  for (const side of SIDES) {
    const cost = costOf(ruleset, forces[side].squads);
    if (cost > budget) flaws.push(flawOf(words.overLimit, side, [], { cost, budget }));
  }
  if (forces.every(({ squads }) => squads.length <= ROSTER_CAPACITY) && isWonAtOnce(sketch, ruleset)) {
    const zone = ruleset.numbers['zone.columns'];
    const ahead = forces[SIDE_A].squads.filter(({ post }) => post !== null && !isInZone(SIDE_A, post, zone));
    flaws.push(flawOf(words.wonAtOnce, SIDE_A, ahead));
  }
  return flaws;
}

/** What A could do before B has moved. With a round zero, that is up to the players. */
function firstBlows(sketch: Sketch, ruleset: BattleRuleset): Flaw[] {
  if (!sketch.forces.every(isPosted)) return [];
  const state = openBattle(setupOf(sketch, ruleset));
  const threats = new Threats(state);
  const camp = campOf(SIDE_B);
  if (threats.canTake(camp)) return [{ ...flawOf(words.campFalls, SIDE_A), cells: [cellName(camp)] }];
  const crowned = sketch.forces[SIDE_B].squads.filter(({ isChief, post }) => isChief && post !== null);
  const chief = chiefOf(state, SIDE_B);
  const isDoomed = crowned.length > 0 && threats.damageTo(chief) >= healthOf(state, chief);
  return isDoomed ? [flawOf(words.chiefFalls, SIDE_A, crowned)] : [];
}

/** The side that must storm a held camp, and is too slow even over an empty field. */
function tooFar(sketch: Sketch, ruleset: BattleRuleset): Flaw[] {
  const { holder, forces } = sketch;
  if (holder === null || forces[enemyOf(holder)].awaited) return [];
  const [force, camp, rounds] = [forces[enemyOf(holder)], campOf(holder), roundsOf(sketch, ruleset)];
  const unposted = isPosted(force) ? COLUMNS : COLUMNS - ruleset.numbers['zone.columns'];
  const arrives = ({ type, post }: SketchSquad): boolean =>
    troopNamed(ruleset, type).speed * rounds >= (post === null ? unposted : distance(post, camp));
  if (force.squads.some(arrives)) return [];
  return [{ ...flawOf(words.tooFar, enemyOf(holder), [], { rounds }), cells: [cellName(camp)] }];
}

function hiddenChief({ forces }: Sketch, side: Seat): Flaw[] {
  const isHidden = forces[side].squads.some(({ isChief, post }) => isChief && post === null);
  return isHidden && isPosted(forces[side]) ? [flawOf(words.hiddenChief, side)] : [];
}

export function flawsOf(scene: Scene, ruleset: BattleRuleset): Flaw[] {
  let sketch: Sketch;
  try {
    sketch = sketchOf(scene, ruleset);
  } catch (error) {
    // Only a file can be unreadable, and the rules' own refusal gives its true limits.
    if (error instanceof RecordError) return [];
    throw error;
  }
  const flaws = [...SIDES.flatMap((side) => armyFlaws(sketch, ruleset, side)), ...termFlaws(sketch, ruleset)];
  if (flaws.length > 0) return flaws;
  return [
    ...firstBlows(sketch, ruleset),
    ...tooFar(sketch, ruleset),
    ...SIDES.flatMap((side) => hiddenChief(sketch, side)),
  ].map((flaw) => ({ ...flaw, isWarning: true }));
}
