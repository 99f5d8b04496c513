import { ActionList, NOBODY, type Action } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Random } from '#worker/core/random.ts';
import { LEVELS, type EngineName } from '#worker/protocol/search.ts';
import { plannerFor } from './caution.ts';
import type { AiDefinition, Script } from './definition.ts';
import { effortOf } from './levels.ts';
import { planTurn, type NodeBudget } from './planning.ts';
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

function searchingPlayer<Setup, State>(
  ai: AiDefinition<Setup, State>,
  budgetFor: (setup: Setup) => NodeBudget,
): PlayerFactory<Setup, State> {
  return (setup, engines) => {
    const budget = { ...budgetFor(setup), nodesPerSecond: ai.nodesPerSecond(setup) };
    const bot = plannerFor(ai, setup, ai.createBot(setup), budget.slip);
    let turn = -1;
    let nodesLeft = 0;
    return (view, random): Action[] => {
      if (ai.game.turn(view) !== turn) nodesLeft = budget.nodes;
      turn = ai.game.turn(view);
      const planned = planTurn(bot, view, { ...budget, nodesLeft }, random, engines);
      nodesLeft = planned.nodesLeft;
      return planned.actions;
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
  if (level) {
    return searchingPlayer(ai, (setup) => {
      const { seconds, slip } = effortOf(level, ai, setup);
      const engine = ai.defaultEngine;
      return { engine, slip, nodes: seconds * ai.nodesPerSecond(setup)[engine] };
    });
  }
  const counted = /^(mcts|minimax):([1-9]\d{0,8})$/.exec(name);
  return counted && searchingPlayer(ai, () => ({ engine: counted[1] as EngineName, nodes: +counted[2] }));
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
