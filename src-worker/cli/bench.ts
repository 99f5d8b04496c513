import { Bench } from 'tinybench';
import { tacticsFor } from '../players/registry.ts';
import { playerNamed, playOut } from '../players/player.ts';
import { resumePlan } from '../players/planning.ts';
import type { BenchResult, Question } from '../players/tactics.ts';
import { ActionList } from '../rules/action-list.ts';
import { Match } from '../rules/match.ts';
import { newOpening } from '../rules/opening.ts';
import { Random } from '../rules/random.ts';
import { games } from '../rules/registry.ts';
import { CHANCE, NOBODY, viewOf, type Game } from '../rules/rules.ts';
import { Engines } from '../search/engines.ts';
import type { EngineName } from '../search/problem.ts';
import { gameNamed } from './arena-game.ts';
import type { Report } from './report.ts';

const SEED = 1;
const NODES_A_SEARCH: Readonly<Record<EngineName, number>> = { mcts: 500, minimax: 5000 };

/** Repeats `work`, which returns how much it did, and gives the amount done in a second. */
export function ratePerSecond(work: () => number): number {
  let amount = 0;
  let started = 0;
  const bench = new Bench({ time: 1000, warmupTime: 300, iterations: 2, warmupIterations: 1, throws: true });
  const restart = (): void => {
    amount = 0;
    started = performance.now();
  };
  bench.add('work', () => (amount += work()), { beforeAll: restart, async: false }).runSync();
  return (1000 * amount) / (performance.now() - started);
}

function randomActionsPerSecond(game: Game): number {
  const start = game.createState(newOpening(game, {}, SEED).setup);
  const state = structuredClone(start);
  const actions = new ActionList();
  const random = new Random(SEED);
  return ratePerSecond(() => {
    let played = 0;
    for (game.copyState(start, state); game.actor(state) !== NOBODY; played++) {
      game.listActions(state, actions);
      game.apply(state, actions.at(random.below(actions.length)));
    }
    return played;
  });
}

/** The first question of each turn of a scripted game: the searches that real play asks for. */
export function typicalQuestions(game: Game): (() => Question)[] {
  const tactics = tacticsFor(game);
  const match = new Match(newOpening(game, {}, SEED));
  const { setup } = match.opening;
  const script = playerNamed(tactics, 'script')?.(setup, new Engines());
  if (script) playOut(match, [script, script], new Random(SEED));

  const mind = tactics.createMind(setup);
  const firstOfTurn = new Map<number, number>();
  match.log.forEach(({ turn, actor }, index) => {
    if (turn > 0 && actor !== CHANCE && !firstOfTurn.has(turn)) firstOfTurn.set(turn, index);
  });
  return [...firstOfTurn.values()].flatMap((index) => {
    const state = match.stateAt(index);
    const ask = (): Question | null => {
      const step = resumePlan(mind.plan(viewOf(game, setup, state, game.actor(state)), new Random(SEED)));
      return step.done ? null : step.value;
    };
    // A mind reuses its scratch space, so a question is asked afresh each time that it is needed.
    return ask() ? [() => ask() as Question] : [];
  });
}

function nodesPerSecond(questions: readonly (() => Question)[], engine: EngineName): number {
  const engines = new Engines();
  const random = new Random(SEED);
  return ratePerSecond(() =>
    questions.reduce((nodes, ask) => {
      const { problem, root } = ask();
      return nodes + engines.start(engine, problem, root, random).advance(NODES_A_SEARCH[engine]);
    }, 0),
  );
}

export function figure(
  name: string,
  value: number,
  unit: string,
  baseline: number | null = null,
): BenchResult {
  return { name, value, unit, baseline, ratio: baseline === null ? null : value / baseline };
}

function benchGame(game: Game): BenchResult[] {
  console.error(`Measuring ${game.id}…`);
  const questions = typicalQuestions(game);
  return [
    figure(`${game.id}-actions`, randomActionsPerSecond(game), 'actions/s'),
    figure(`${game.id}-mcts`, nodesPerSecond(questions, 'mcts'), 'nodes/s'),
    figure(`${game.id}-minimax`, nodesPerSecond(questions, 'minimax'), 'nodes/s'),
    ...(tacticsFor(game).benchmarks?.() ?? []),
  ];
}

export function benchReport(results: readonly BenchResult[]): Report {
  const show = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;
  const lines = results.map(({ name, value, unit, baseline, ratio }) => {
    const comparison = baseline === null || ratio === null ? '' : `, ${show(ratio)}× ${show(baseline)}`;
    return `${name.padEnd(36)}${show(value)} ${unit}${comparison}`;
  });
  return { json: { results }, text: lines.join('\n') };
}

export function bench(id: string | undefined): Report {
  return benchReport((id === undefined ? games : [gameNamed(id)]).flatMap(benchGame));
}
