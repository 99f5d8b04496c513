import { ActionList } from '#worker/core/action-list.ts';
import { NOBODY, type Action } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Random } from '#worker/core/random.ts';
import { plannerFor } from './caution.ts';
import type { Script, Tactics } from './definition.ts';
import { effortOf, LEVELS } from './levels.ts';
import { planTurn, type NodeBudget } from './planning.ts';
import type { Engines } from './search/engines.ts';
import type { EngineName } from './search/problem.ts';

/** Makes one seat's player for one game. */
export type PlayerFactory<Setup, State> = (setup: Setup, engines: Engines) => Script<State>;

export function playerNames({ tricks = {} }: Tactics): string[] {
  return ['random', 'script', ...LEVELS, 'mcts:NODES', 'minimax:NODES', ...Object.keys(tricks)];
}

function randomPlayer<State>({ game }: Tactics<unknown, State>): Script<State> {
  const actions = new ActionList();
  return (view, random) => {
    game.listActions(view, actions);
    return [actions.at(random.below(actions.length))];
  };
}

function searchingPlayer<Setup, State>(
  tactics: Tactics<Setup, State>,
  budgetFor: (setup: Setup) => NodeBudget,
): PlayerFactory<Setup, State> {
  return (setup, engines) => {
    const budget = { ...budgetFor(setup), nodesPerSecond: tactics.nodesPerSecond(setup) };
    const mind = plannerFor(tactics, setup, tactics.createMind(setup), budget.slip);
    let turn = -1;
    let nodesLeft = 0;
    return (view, random): Action[] => {
      if (tactics.game.turn(view) !== turn) nodesLeft = budget.nodes;
      turn = tactics.game.turn(view);
      const planned = planTurn(mind, view, { ...budget, nodesLeft }, random, engines);
      nodesLeft = planned.nodesLeft;
      return planned.actions;
    };
  };
}

/** The player that one of `playerNames` stands for, or null. */
export function playerNamed<Setup, State>(
  tactics: Tactics<Setup, State>,
  name: string,
): PlayerFactory<Setup, State> | null {
  if (name === 'random') return () => randomPlayer(tactics);
  if (name === 'script') {
    return (setup) => {
      const mind = tactics.createMind(setup);
      return (view, random) => mind.script(view, random);
    };
  }
  if (tactics.tricks && Object.hasOwn(tactics.tricks, name)) return tactics.tricks[name];

  const level = LEVELS.find((candidate) => candidate === name);
  if (level) {
    return searchingPlayer(tactics, (setup) => {
      const { seconds, slip } = effortOf(level, tactics, setup);
      const engine = tactics.defaultEngine;
      return { engine, slip, nodes: seconds * tactics.nodesPerSecond(setup)[engine] };
    });
  }
  const counted = /^(mcts|minimax):([1-9]\d{0,8})$/.exec(name);
  return (
    counted && searchingPlayer(tactics, () => ({ engine: counted[1] as EngineName, nodes: +counted[2] }))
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
