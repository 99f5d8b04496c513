import { createHash } from 'node:crypto';
import { shortfallOf } from '#worker/coach/goals.ts';
import { FIRST_LOOK, LINES_SHARE, LOST, SECOND_LOOK } from '#worker/coach/reviewer.ts';
import { NOBODY, type Action, type Game } from '#worker/core/game.ts';
import type { Decision } from '#worker/core/turns.ts';
import { SURVIVE, WIN, type Goal, type Puzzle } from '#worker/protocol/coach.ts';
import { choicesOf } from '#worker/protocol/annotations.ts';
import { LEVELS, type Level } from '#worker/protocol/levels.ts';
import { formatRecord } from '#worker/records/record.ts';
import { selfPlay, type Report, type SelfPlay } from './self-play.ts';

/** Their lapses leave chances to find. */
const PLAYERS: readonly Level[] = ['novice', 'easy', 'casual', 'normal'];
const SOLVING_SECONDS = 0.15;
/** No goal and no level has more than these shares of the puzzles. */
const MOST_OF_A_GOAL = 0.6;
const MOST_OF_A_LEVEL = 0.4;
const MOST_FROM_A_GAME = 4;
/** Puzzles from one game that are this few turns apart are near twins. */
const TWIN_TURNS = 2;
/** A level solves a puzzle if it does so in most of this many tries. */
const TRIES = 3;

/** One position of a game, as a puzzle might set it. */
class Prospector {
  readonly #play: SelfPlay;
  readonly #decision: Decision;
  readonly #view: unknown;

  constructor(play: SelfPlay, decision: Decision, view: unknown) {
    this.#play = play;
    this.#decision = decision;
    this.#view = view;
  }

  /** With the first goal for which the obvious move fails and the solution holds. */
  puzzle(isWanted: (goal: Goal) => boolean): Puzzle | null {
    const { lookahead, random } = this.#play;
    const { legs, definition } = lookahead;
    const rules = definition.puzzles;
    const view = this.#view;
    const strong = rules.solve
      ? rules.solve(legs.copyOf(view))
      : lookahead.plan(view, SOLVING_SECONDS, random);
    if (!strong) return null;
    const obvious = rules.obvious?.(legs.copyOf(view), random) ?? lookahead.plan(view, 0, random);
    const goal = this.#goalsOf(strong).find(
      (each) => isWanted(each) && !this.#meets(each, obvious) && this.#meets(each, strong),
    );
    if (!goal) return null;
    const solution = goal.kind === SURVIVE.kind ? this.#defence(strong) : this.#shortened(goal, strong);
    if (!solution || !this.#holdsAgainstMaster(solution)) return null;

    const match = this.#play.match.fork();
    match.rewind(this.#decision.start);
    const record = formatRecord({ match, title: '' });
    for (const action of solution) match.play(action);
    return {
      id: createHash('sha256')
        .update(JSON.stringify([record, goal]))
        .digest('hex')
        .slice(0, 10),
      level: this.#gradeOf(goal),
      idea: rules.ideaOf(goal, legs.play(view, solution)),
      goal,
      solution: match.log.slice(this.#decision.start).map(({ text }) => text),
      record,
    };
  }

  #goalsOf(strong: readonly Action[]): Goal[] {
    const { game, legs, definition } = this.#play.lookahead;
    const turn = legs.play(this.#view, strong);
    if (game.secrets) return definition.puzzles.goalsOf(turn);
    if (game.outcome(turn.after)?.winner === this.#decision.seat) return [WIN];
    const isThreatened = !this.#meets(SURVIVE, [definition.ai.defenceRules.endTurn]);
    return [...(isThreatened ? [SURVIVE] : []), ...definition.puzzles.goalsOf(turn)];
  }

  #meets(goal: Goal, actions: readonly Action[]): boolean {
    return shortfallOf(this.#play.lookahead, goal, { view: this.#view, actions }) === null;
  }

  /** Without the orders that the goal does not need. It still ends as it did. */
  #shortened(goal: Goal, solution: readonly Action[]): Action[] {
    return this.#play.lookahead.legs.trim(
      this.#view,
      solution,
      ({ actions }) => actions.at(-1) === solution.at(-1) && this.#meets(goal, actions),
    );
  }

  /** Living one turn more is no use in a game that is lost anyway. The turn stays whole if only its other orders save it. */
  #defence(strong: readonly Action[]): readonly Action[] | null {
    if (!this.#leavesAChance(strong)) return null;
    const shortened = this.#shortened(SURVIVE, strong);
    return this.#leavesAChance(shortened) ? shortened : strong;
  }

  #leavesAChance(actions: readonly Action[]): boolean {
    const choice = { view: this.#view, actions, position: this.#decision.start };
    return [FIRST_LOOK, SECOND_LOOK].every(
      (look) => this.#play.lookahead.prospectOf(choice, look * LINES_SHARE).chance >= LOST,
    );
  }

  /** The search of the enemy's replies gives up on a large position, so Master tries too wherever a win is in sight. */
  #holdsAgainstMaster(solution: readonly Action[]): boolean {
    const { game, legs, definition } = this.#play.lookahead;
    const { after } = legs.play(this.#view, solution);
    const enemy = game.actor(after);
    if (game.seats === 1 || game.secrets || enemy === NOBODY) return true;
    if (definition.ai.defenceRules.pressure(after) === 0) return true;
    return game.outcome(legs.play(after, this.#play.choiceOf('master', after)).after)?.winner !== enemy;
  }

  #gradeOf(goal: Goal): Level {
    const solves = (level: Level): boolean => {
      const tally = [0, 0];
      while (Math.max(...tally) < TRIES / 2)
        tally[Number(this.#meets(goal, this.#play.choiceOf(level, this.#view)))]++;
      return tally[1] > tally[0];
    };
    return LEVELS.slice(0, -1).find(solves) ?? 'master';
  }
}

/** The easiest first. */
export function minePuzzles(game: Game, count: number, seed: number, report: Report): Puzzle[] {
  const puzzles: Puzzle[] = [];
  const shareOf = (isLike: (puzzle: Puzzle) => boolean): number => puzzles.filter(isLike).length / count;
  const isWanted = ({ kind }: Goal): boolean => shareOf(({ goal }) => goal.kind === kind) < MOST_OF_A_GOAL;
  for (const play of selfPlay(game, PLAYERS, seed)) {
    const turns: number[] = [];
    // The last turns of a game have its wins and its defences.
    for (const [decision, { view }] of [...choicesOf(play.match, () => true)].reverse()) {
      if (turns.length === MOST_FROM_A_GAME || puzzles.length === count) break;
      if (turns.some((turn) => Math.abs(turn - decision.turn) <= TWIN_TURNS)) continue;
      const puzzle = new Prospector(play, decision, view).puzzle(isWanted);
      if (!puzzle || shareOf(({ level }) => level === puzzle.level) >= MOST_OF_A_LEVEL) continue;
      const likeness = ({ goal, solution }: Puzzle): string => JSON.stringify([goal, solution.toSorted()]);
      if (puzzles.some((other) => likeness(other) === likeness(puzzle))) continue;
      turns.push(decision.turn);
      puzzles.push(puzzle);
      report(`${puzzles.length}. ${puzzle.level}, ${puzzle.idea}, ${JSON.stringify(puzzle.goal)}`);
    }
    if (puzzles.length === count) break;
  }
  const rankOf = ({ level, solution }: Puzzle): number => LEVELS.indexOf(level) - 1 / solution.length;
  return puzzles.sort((one, other) => rankOf(one) - rankOf(other));
}
