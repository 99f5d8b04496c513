import { ActionList, NOBODY, type Action } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Random } from '#worker/core/random.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import type { EngineName } from '#worker/protocol/search.ts';
import { Budget } from './budget.ts';
import type { AiDefinition, Script } from './definition.ts';
import { levelIn } from './levels.ts';
import { planAlone } from './plan.ts';
import type { Engines } from './search/engines.ts';

/** Makes one seat's player for one game. */
export type PlayerFactory<Setup, State> = (setup: Setup, engines: Engines) => Script<State>;

export function playerNames({ tricks = {} }: AiDefinition): string[] {
  return ['random', 'script', ...LEVELS, 'mcts:NODES', 'minimax:NODES', ...Object.keys(tricks)];
}

function randomPlayer<State>({ game }: AiDefinition<unknown, State>): Script<State> {
  const actions = new ActionList();
  return (view, random) => {
    game.listActions(view, actions);
    return [actions.at(random.below(actions.length))];
  };
}

/** It counts nodes, so the seed fixes its play. The parts of a turn that a die or a secret breaks share one budget. */
export function searchingPlayer<Setup, State>(
  ai: AiDefinition<Setup, State>,
  engine: EngineName,
  levelFor: (setup: Setup) => ReturnType<typeof levelIn>,
): PlayerFactory<Setup, State> {
  return (setup, engines) => {
    const { seconds, lapseChance } = levelFor(setup);
    const bot = ai.createBot(setup);
    let turn = -1;
    let spent = 0;
    return (view, random): Action[] => {
      if (ai.game.turn(view) !== turn) spent = 0;
      turn = ai.game.turn(view);
      const budget = new Budget(Math.max(0, seconds - spent), ai.nodesPerSecond(setup));
      const task = { ai, setup, bot, view, lapseChance, seed: random.seed() };
      const actions = planAlone(task, { engine, engines, budget, random });
      spent += budget.spent;
      return actions;
    };
  };
}

/** The player that one of `playerNames` stands for, or null. */
export function playerNamed<Setup, State>(
  ai: AiDefinition<Setup, State>,
  name: string,
): PlayerFactory<Setup, State> | null {
  if (name === 'random') return () => randomPlayer(ai);
  if (name === 'script') {
    return (setup) => {
      const bot = ai.createBot(setup);
      return (view, random) => bot.script(view, random);
    };
  }
  if (ai.tricks && Object.hasOwn(ai.tricks, name)) return ai.tricks[name];

  const level = LEVELS.find((candidate) => candidate === name);
  if (level) return searchingPlayer(ai, ai.defaultEngine, (setup) => levelIn(ai, setup, level));
  const counted = /^(mcts|minimax):([1-9]\d{0,8})$/.exec(name);
  if (!counted) return null;
  const [, engine, nodes] = counted;
  return searchingPlayer(ai, engine as EngineName, (setup) =>
    levelIn(ai, setup, +nodes / ai.nodesPerSecond(setup)),
  );
}

/** Shows `player` the view of the side to act, and nothing else, and plays what it chooses. */
export function playAnswer<State>(match: Match<unknown, State>, player: Script<State>, random: Random): void {
  const seat = match.actor;
  const actions = player(match.view(seat), random);
  if (actions.length === 0) throw new Error(`The player of seat ${seat} chose no action.`);
  for (const action of actions) match.play(action);
}

/** Plays `match` to its end. */
export function playOut<State>(
  match: Match<unknown, State>,
  players: readonly Script<State>[],
  random: Random,
): void {
  for (match.rollDice(); match.actor !== NOBODY; match.rollDice())
    playAnswer(match, players[match.actor], random);
}
