import type { Step } from '#worker/coach/definition.ts';
import { sumOf } from '#worker/coach/lists.ts';
import { paragraph, sentence } from '#worker/coach/sentences.ts';
import type { Action } from '#worker/core/game.ts';
import { listOf, type Message } from '#worker/core/phrase.ts';
import {
  BUILD,
  cellOf,
  detailOf,
  END,
  END_TURN,
  FIRE,
  GUARD,
  LEVIATHAN,
  PLACE,
  RUN,
  verbOf,
} from '../rules/actions.ts';
import { forecastTurns, riskOfEnding } from '../rules/forecast.ts';
import { isWon } from '../rules/goals.ts';
import { gridOf, type Cell } from '../rules/grid.ts';
import { CRYO, CUB, EMPTY, FACTORY, isAmplifier } from '../rules/kinds.ts';
import { lossWarning } from '../rules/loss-warning.ts';
import { apply } from '../rules/play.ts';
import { armourAt, cloneState, type State } from '../rules/state.ts';
import { materialsMade, pieceAt, savesIn, strikesIn, turnOf, type Turn } from './facts.ts';
import { menaceOf, purposeOf, sureEvents } from './purposes.ts';
import { cellList, newObject, object, subject } from './words/grammar.ts';
import { stepWords as words } from './words/steps.ts';

/** Neighbouring actions with the same job are one step. An amplifier's run has none of its own. */
function jobOf(state: State, action: Action): string | null {
  const [verb, kind] = [verbOf(action), state.kind[cellOf(action)]];
  if (verb === RUN) return isAmplifier(kind) ? null : `run ${kind}`;
  if (verb === FIRE) return `fire ${detailOf(action)}`;
  return verb === GUARD ? 'guard' : `${action}`;
}

function cut(view: State, plan: readonly Action[]): Action[][] {
  const state = cloneState(view);
  const steps: Action[][] = [];
  const marking: Action[] = [];
  let lastJob: string | null = null;
  for (const action of plan) {
    const job = jobOf(state, action);
    apply(state, action);
    if (job === null) {
      marking.push(action);
      continue;
    }
    if (marking.length > 0 && [BUILD, END].includes(verbOf(action))) steps.push(marking.splice(0));
    if (job !== lastJob) steps.push([]);
    steps[steps.length - 1].push(...marking.splice(0), action);
    lastJob = job;
  }
  return marking.length > 0 ? [...steps, marking] : steps;
}

/** The cells that a step gives orders to: its amplifiers, or the rest. */
function cellsIn({ before, actions }: Turn, amplifiers: boolean): Cell[] {
  return [...new Set(actions.map(cellOf))].filter((cell) => isAmplifier(before.kind[cell]) === amplifiers);
}

function runReason(step: Turn): Message {
  const { before, after } = step;
  const cells = cellsIn(step, false);
  const values = { cells: cellList(before, cells), count: cells.length };
  const kind = before.kind[cells[0]];
  if (kind === FACTORY) {
    const runs = step.actions.filter((action) => cells.includes(cellOf(action))).length;
    return sentence(words.factories, { ...values, runs, made: materialsMade(step), stock: after.materials });
  }
  if (kind !== CRYO) return sentence(words.generators, { ...values, energy: after.energy });
  const progress = {
    run: after.cryosRun,
    needed: after.rules.cryosToWin,
    builds: after.builds - before.builds,
  };
  return sentence(isWon(after) ? words.lastChambers : words.chambers, { ...values, ...progress });
}

function fireReason(step: Turn, target: number): Message {
  const { before, after, events } = step;
  const weapons = listOf(cellsIn(step, false).map((cell) => object(before, pieceAt(before, cell))));
  const runs = step.actions.filter((action) => verbOf(action) === FIRE).length;
  const stopped = strikesIn(events).filter(({ hits }) => hits === 0).length;
  const volley = { weapons, runs, stopped };
  if (target === LEVIATHAN)
    return sentence(words.fireAtMonster, {
      ...volley,
      hits: after.leviathanHits,
      armour: after.rules.leviathanArmour,
    });
  const enemy = pieceAt(before, target);
  const values = {
    ...volley,
    enemy: object(before, enemy),
    hits: after.hits[target],
    armour: armourAt(before, target),
  };
  if (after.kind[target] !== EMPTY) return sentence(words.wound, values);
  return paragraph(sentence(words.destroy, values), !after.ending && menaceOf(before, enemy.kind));
}

function guardReason(step: Turn, turn: Turn): Message {
  const { before, after, events } = step;
  const cells = cellsIn(step, false);
  const shots = events.flatMap((event) => (event.type === 'guarding' ? event.shots : []));
  const weapons = listOf(cells.map((cell) => object(before, pieceAt(before, cell))));
  const order = sentence(words.guard, { weapons, runs: shots.length, shots: sumOf(shots, (count) => count) });
  const save = savesIn([...turn.events, ...sureEvents(turn.after)]).find(({ guard }) =>
    cells.includes(guard),
  );
  if (save)
    return paragraph(
      order,
      sentence(words.guardStops, {
        enemy: object(before, save.enemy),
        isCub: save.enemy.kind === CUB,
        cell: gridOf(before).name(save.enemy.cell),
      }),
    );
  return paragraph(
    order,
    sentence(riskOfEnding(after) < riskOfEnding(before) ? words.guardCutsRisk : words.guardInCase),
  );
}

function endReason(state: State): Message {
  const losses = (forecastTurns(state, 1).at(0)?.losses ?? []).map((cell) =>
    subject(state, pieceAt(state, cell)),
  );
  const { materials, energy, builds } = state;
  return paragraph(
    sentence(words.end, { materials }),
    energy + builds > 0 && sentence(words.leftOver, { energy, builds, both: energy > 0 && builds > 0 }),
    lossWarning(state) ??
      (losses.length > 0 ? sentence(words.losses, { losses: listOf(losses) }) : sentence(words.safe)),
  );
}

/** `turn` is the whole plan, without the action that ends it. */
function reasonFor(step: Turn, turn: Turn): Message {
  const { before, after, actions } = step;
  const last = actions[actions.length - 1];
  const [verb, cell] = [verbOf(last), cellOf(last)];
  if (verb === END) return endReason(before);
  if (verb === PLACE)
    return sentence(words.place, {
      cell: gridOf(before).name(cell),
      isCentre: cell === gridOf(before).centre,
    });
  const built = { kind: detailOf(last), cell };
  const amplifiers = verb === BUILD ? [] : cellsIn(step, true);
  const marks = {
    cells: cellList(before, amplifiers),
    count: amplifiers.length,
    bonus: before.rules.markBonus,
  };
  const order = (): Message => {
    if (verb === BUILD)
      return paragraph(sentence(words.build, { built: newObject(before, built) }), purposeOf(built, turn));
    if (verb === FIRE) return fireReason(step, detailOf(last));
    return verb === GUARD ? guardReason(step, turn) : runReason(step);
  };
  if (verb === RUN && isAmplifier(before.kind[cell])) return sentence(words.amplify, marks);
  return paragraph(
    order(),
    amplifiers.length > 0 && sentence(words.withMarks, marks),
    after.ending !== null && sentence(isWon(after) ? words.wins : words.loses),
  );
}

/** It plays the plan itself, since a hint's lines show only one fall of the dice. */
export function stepsOf(view: State, plan: readonly Action[]): Step[] {
  const turn = turnOf(
    view,
    plan.filter((action) => action !== END_TURN),
  );
  let state = view;
  return cut(view, plan).map((actions) => {
    const step = turnOf(state, actions);
    state = step.after;
    return { actions, reason: reasonFor(step, turn) };
  });
}

export function concernIn(view: State): Message {
  if (view.phase === 'placing') return sentence(words.placing);
  const isSiege = view.turn < view.siege;
  return lossWarning(view) ?? sentence(isSiege ? words.holdOut : words.quiet, { siege: view.siege });
}
