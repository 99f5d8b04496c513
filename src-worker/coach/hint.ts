import { inBothLanguages } from '#worker/core/phrase.ts';
import type { Choice, Hint } from '#worker/protocol/coach.ts';
import { contrastOf, type Contrast } from './contrast.ts';
import type { Lookahead } from './lookahead.ts';

/** For the lines of the plan, and as much again for those of doing nothing. */
const SECONDS = 0.1;

function againstWaiting(lookahead: Lookahead, choice: Choice): Contrast | null {
  const { game, definition } = lookahead;
  if (game.turn(choice.view) === 0) return null;
  const waiting = { ...choice, actions: [definition.ai.defenceRules.endTurn] };
  // A plan that stops at a die or a shot is not credited with what may follow, which its steps do not cover.
  const [idle, planned] = [waiting, { ...choice, isWholeTurn: true }].map((each) =>
    lookahead.prospectOf(each, SECONDS),
  );
  return contrastOf(lookahead, choice.view, idle, planned);
}

/** Explains a plan by what it gains on ending the turn at once. */
export function hintOf(lookahead: Lookahead, choice: Choice): Hint {
  const { definition, legs } = lookahead;
  const contrast = againstWaiting(lookahead, choice);
  const main = contrast?.differences.at(0);
  const lines = contrast && { planned: contrast.better, idle: contrast.worse };
  return {
    concern: inBothLanguages([main?.concern ?? definition.concernIn(legs.copyOf(choice.view))]),
    piece: main?.piece ? { text: inBothLanguages([main.piece.text]), thing: main.piece.thing } : null,
    steps: definition
      .stepsOf(legs.copyOf(choice.view), choice.actions, lines)
      .map(({ actions, reason }) => ({ actions, reason: inBothLanguages([reason]) })),
  };
}
