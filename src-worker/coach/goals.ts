import type { Action } from '#worker/core/game.ts';
import { inBothLanguages, type Message } from '#worker/core/phrase.ts';
import { IMPROVE, SURVIVE, WIN, type Choice, type Goal, type Rebuttal } from '#worker/protocol/coach.ts';
import { contrastOf, differencesOf, mainPointOf, sequelOf } from './contrast.ts';
import type { Line } from './definition.ts';
import type { Lookahead } from './lookahead.ts';
import { FIRST_LOOK, LINES_SHARE, MISTAKE, SECOND_LOOK } from './reviewer.ts';
import { sharedWords } from './words.ts';

/** A turn that loses less than this on the solution is about as good. */
const ABOUT_AS_GOOD = MISTAKE / 2;

type Turn = Pick<Choice, 'view' | 'actions'>;

/** What a turn lacks of a puzzle's goal, by the rules alone. No goal is met by a turn that can lose before the next. */
export function shortfallOf(lookahead: Lookahead, goal: Goal, turn: Turn): Message | null {
  const { game, legs, definition } = lookahead;
  const leg = legs.play(turn.view, turn.actions);
  if (game.secrets) return definition.puzzles.shortfall(goal, leg);
  if (game.outcome(leg.after)?.winner === game.actor(turn.view)) return null;
  if (goal.kind === WIN.kind) return { phrase: sharedWords.noWin };
  const lack = goal.kind === SURVIVE.kind ? null : definition.puzzles.shortfall(goal, leg);
  return lack ?? (lookahead.lossAfter(turn) && { phrase: sharedWords.loses });
}

function rebutWorseTurn(lookahead: Lookahead, choice: Choice, solution: readonly Action[]): Rebuttal | null {
  const [played, best] = [choice, { ...choice, actions: solution }].map((each) =>
    lookahead.prospectOf(each, SECOND_LOOK * LINES_SHARE),
  );
  if (best.chance - played.chance < ABOUT_AS_GOOD) return null;
  const contrast = contrastOf(lookahead, choice.view, played, best);
  const { fault } = mainPointOf(contrast, played, best);
  return { reason: inBothLanguages([fault]), reply: sequelOf(contrast.worse, choice) };
}

/** Null if the choice meets the goal. */
export function rebut(
  lookahead: Lookahead,
  goal: Goal,
  choice: Choice,
  solution: readonly Action[],
): Rebuttal | null {
  if (goal.kind === IMPROVE.kind) return rebutWorseTurn(lookahead, choice, solution);
  const lack = shortfallOf(lookahead, goal, choice);
  if (!lack) return null;
  if (lookahead.game.secrets) return { reason: inBothLanguages([lack]), reply: [] };

  const { view, actions, position } = choice;
  const usualLine = (turn: readonly Action[]): Line =>
    lookahead.lineOf(view, lookahead.prospectOf({ ...choice, actions: turn }, FIRST_LOOK, 1).runs[0]);
  const loss = lookahead.lossAfter(choice);
  if (!loss) return { reason: inBothLanguages([lack]), reply: sequelOf(usualLine(actions), choice) };
  const losing = lookahead.lineOf(view, { seed: position, actions: [...actions, ...loss], score: 0 });
  const fault =
    goal.kind === WIN.kind ? null : differencesOf(lookahead, losing, usualLine(solution)).at(0)?.fault;
  return { reason: inBothLanguages(fault ? [lack, fault] : [lack]), reply: loss };
}
