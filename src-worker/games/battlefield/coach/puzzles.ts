import type { PuzzleRules } from '#worker/coach/definition.ts';
import type { Action } from '#worker/core/game.ts';
import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import type { Message } from '#worker/core/phrase.ts';
import type { Random } from '#worker/core/random.ts';
import { readRuleset } from '#worker/core/ruleset.ts';
import { SURVIVE, type Goal } from '#worker/protocol/coach.ts';
import { ScriptedPolicy } from '../ai/script.ts';
import { HEEDLESS } from '../ai/stances.ts';
import { formatArmy, mostMenOf } from '../rules/army.ts';
import { isAttack, type BattleEvent } from '../rules/events.ts';
import { cellName, enemyOf } from '../rules/field.ts';
import { apply } from '../rules/play.ts';
import { RULE_TABLES } from '../rules/ruleset.ts';
import { actorOf, menOf, NO_SQUAD, outcomeOf, placeOf, squadAt, typeOf, type State } from '../rules/state.ts';
import { TROOP_IDS } from '../rules/troops.ts';
import { ideaOfEnding } from './endings.ts';
import { blowsBy, blowsOn, costOf, engagerOf, fieldedOf, guardOf, tollOf, type BattleLeg } from './facts.ts';
import type { Idea } from './names.ts';
import { cast } from './words/blanks.ts';
import { shortfallWords } from './words/puzzles.ts';

/** A count of men makes a puzzle only if it beats the plain attack by this many. */
const MARGIN = 3;
const LEAST_KILLS = 8;
/** The share of the strong turn's kills that a goal asks for, so that the idea is enough and the last man is not. */
const ASKED = 0.9;
/** With fewer squads attacking a count of men is trivial, and with more it is a chore. */
const ATTACKERS = { least: 2, most: 4 };
/** The mined battles: the squads of an army, how full each is, and the shares with a chief and with the first rules. */
const SQUAD_COUNTS = [4, 5, 5, 6];
const FULLNESS = [0.35, 0.6, 0.8, 1, 1];
const MINING_BUDGET = 600;
const WITH_CHIEFS = 0.2;
const FIRST_RULES = 0.2;

const policy = new ScriptedPolicy();

/** Every squad attacks what it can, with no thought for the reply. */
function plainAttackIn(before: State): BattleLeg {
  const actions: Action[] = [];
  policy.finishHalf(before.slice(), HEEDLESS, actions);
  const after = before.slice();
  const events: BattleEvent[] = [];
  for (const action of actions) apply(after, action, events);
  return { before, actions, events, after };
}

function countsOf(turn: BattleLeg): { killed: number; lost: number } {
  const side = actorOf(turn.before);
  return { killed: tollOf(enemyOf(side), turn).men, lost: tollOf(side, turn).men };
}

function goalsOf(turn: BattleLeg): Goal[] {
  const { before, after } = turn;
  const plain = plainAttackIn(before);
  const destroyed = fieldedOf(before, enemyOf(actorOf(before)))
    .filter((foe) => menOf(after, foe) === 0 && menOf(plain.after, foe) > 0 && blowsOn(turn, foe).length > 1)
    .sort((one, other) => costOf(before, other) - costOf(before, one))
    .map((foe) => ({ kind: 'destroy', troop: typeOf(before, foe), cell: cellName(placeOf(before, foe)) }));
  const [{ killed, lost }, usual] = [turn, plain].map(countsOf);
  const kills = Math.round(ASKED * killed);
  const attackers = fieldedOf(before, actorOf(before)).filter(
    (squad) => blowsBy(turn, squad).length > 0,
  ).length;
  const isClever = kills >= usual.killed + MARGIN || lost <= usual.lost - MARGIN;
  const isWorthSetting =
    isClever && kills >= LEAST_KILLS && attackers >= ATTACKERS.least && attackers <= ATTACKERS.most;
  return isWorthSetting ? [...destroyed, { kind: 'kill', kills, losses: lost }] : destroyed;
}

function shortfall(goal: Goal, turn: BattleLeg): Message | null {
  if (goal.kind === 'destroy') {
    const foe = squadAt(turn.before, enemyOf(actorOf(turn.before)), Number(goal.cell));
    const left = menOf(turn.after, foe);
    return left > 0
      ? { phrase: shortfallWords.stands, values: { ...cast('foe', turn.before, foe), left } }
      : null;
  }
  const counts = countsOf(turn);
  const values = { ...goal, ...counts };
  if (counts.killed < Number(goal.kills)) return { phrase: shortfallWords.tooFew, values };
  return counts.lost > Number(goal.losses) ? { phrase: shortfallWords.tooDear, values } : null;
}

function ideaOf(goal: Goal, { before, events, after }: BattleLeg): Idea {
  const side = actorOf(before);
  const blows = events.filter(isAttack);
  const cause = outcomeOf(after)?.cause;
  if (cause && cause !== 'camp') return ideaOfEnding(cause);
  if (blows.some(({ kind }) => kind === 'overran')) return 'overrun';
  if (cause) return guardOf(before, enemyOf(side)) === NO_SQUAD ? 'camp' : 'storm';
  if (goal.kind === 'destroy') return 'focus';
  if (goal.kind !== SURVIVE.kind) {
    if (new Set(blows.map(({ target }) => target.squad)).size === 1) return 'focus';
    return blows.some(({ kind }) => kind === 'struck-back') ? 'strike-back' : 'target';
  }
  if (guardOf(after, side) !== guardOf(before, side)) return 'guard';
  const engages = fieldedOf(after, side).some(
    (squad) => ![NO_SQUAD, engagerOf(before, squad)].includes(engagerOf(after, squad)),
  );
  return engages ? 'pin' : blows.length > 0 ? 'target' : 'ground';
}

/** The presets are five armies of full squads, which seldom meet an overrun. */
function headers(random: Random): Headers {
  const Rules = String(random.fraction() < FIRST_RULES ? 1 : RULE_TABLES.length);
  const ruleset = readRuleset(RULE_TABLES, HeaderReader.of({ Rules }));
  const count = random.pick(SQUAD_COUNTS);
  const fullness = Array.from({ length: count }, () => random.pick(FULLNESS));
  const muster = (): string =>
    formatArmy(
      fullness.map((share) => {
        const type = random.pick(TROOP_IDS);
        return { type, men: Math.round(share * mostMenOf(ruleset, type)) };
      }),
    );
  const chiefs: Headers = random.fraction() < WITH_CHIEFS ? { 'Chief-A': '1', 'Chief-B': '1' } : {};
  return { Rules, Budget: String(MINING_BUDGET), 'Army-A': muster(), 'Army-B': muster(), ...chiefs };
}

export const puzzleRules: PuzzleRules<State, BattleEvent> = { goalsOf, shortfall, ideaOf, headers };
