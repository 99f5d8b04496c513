import { RESIGN, type Action, type Seat } from '#worker/core/game.ts';
import { inBothLanguages } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import type { Choice, Mistake, PlayedChoice, Verdict } from '#worker/protocol/coach.ts';
import { contrastOf, mainPointOf, sequelOf, sureness } from './contrast.ts';
import type { Lookahead, Prospect } from './lookahead.ts';

/** The seconds of the look that every turn gets, and of the one that comes before any mark. */
export const FIRST_LOOK = 0.3;
export const SECOND_LOOK = 1.5;
/** Of a look: for each of the two turns that it compares. The rest finds the better one. */
export const LINES_SHARE = 0.25;

/** The winning chance that a turn must seem to lose to get a second look, and must then lose to be blamed. */
const SUSPECT = 0.07;
export const MISTAKE = 0.12;
/** In standard errors of the loss. */
const LEAST_SURENESS = 2;
/** With less chance than this the game was lost already. */
export const LOST = 0.15;
/** A turn is praised if it loses no more than the first, and the obvious one loses at least the second. */
const FLAWLESS = 0.03;
const OBVIOUS_LOSS = 0.25;
/** A turn throws the game away if it loses this much, and leaves no more than the second. */
const THROWN_LOSS = 0.3;
const THROWN_LEFT = 0.25;
/** The scripted lines that tell luck from play. */
const LUCK_LINES = 12;

/** A choice beside the best that one look finds. */
export interface Look {
  readonly played: Prospect;
  readonly better: readonly Action[];
  readonly best: Prospect;
  readonly loss: number;
}

/** The planner's own choice in a look of `seconds`. */
export function bestActions(
  lookahead: Lookahead,
  { view, position }: Omit<Choice, 'actions'>,
  seconds = SECOND_LOOK,
): Action[] {
  return lookahead.plan(view, seconds * (1 - 2 * LINES_SHARE), new Random(position));
}

export function lookAt(lookahead: Lookahead, choice: Choice, seconds: number): Look {
  const played = lookahead.prospectOf(choice, seconds * LINES_SHARE);
  // Nothing beats a sure win.
  const better = played.chance === 1 ? choice.actions : bestActions(lookahead, choice, seconds);
  const isSame = better.join() === choice.actions.join();
  const best = isSame ? played : lookahead.prospectOf({ ...choice, actions: better }, seconds * LINES_SHARE);
  return { played, better, best, loss: Math.max(0, best.chance - played.chance) };
}

function mistakeIn(
  lookahead: Lookahead,
  choice: Choice,
  { played, better, best, loss }: Look,
): Mistake | null {
  if (loss < MISTAKE || best.chance < LOST || sureness(played, best) < LEAST_SURENESS) return null;
  const contrast = contrastOf(lookahead, choice.view, played, best);
  const { idea, fault, remedy } = mainPointOf(contrast, played, best);
  return {
    idea,
    reason: inBothLanguages([fault]),
    refutation: sequelOf(contrast.worse, choice),
    better: [...better],
    remedy: inBothLanguages([remedy]),
    betterReply: sequelOf(contrast.better, { actions: better }),
  };
}

function obviousProspect(lookahead: Lookahead, choice: Choice, seconds: number): Prospect {
  const actions = lookahead.plan(choice.view, 0, new Random(choice.position));
  return lookahead.prospectOf({ ...choice, actions }, seconds * LINES_SHARE);
}

function praiseFor(lookahead: Lookahead, choice: Choice, { played, loss }: Look): Verdict['praise'] {
  if (loss > FLAWLESS) return null;
  const obvious = obviousProspect(lookahead, choice, SECOND_LOOK);
  const gain = played.chance - obvious.chance;
  if (gain < OBVIOUS_LOSS || sureness(obvious, played) < LEAST_SURENESS) return null;
  const contrast = contrastOf(lookahead, choice.view, obvious, played);
  const { remedy } = mainPointOf(contrast, obvious, played);
  return { gain, reason: inBothLanguages([remedy]), reply: sequelOf(contrast.better, choice) };
}

/** A secret counts as luck only once it comes to light, or each choice would be credited with it again. */
function luckOf(lookahead: Lookahead, choice: PlayedChoice, seat: Seat): number {
  if (!lookahead.definition.ai.hasLuck && !lookahead.game.secrets) return 0;
  const [promised, known] = [choice, { ...choice, view: choice.result, actions: [] }].map(
    (each) => lookahead.prospectFor(seat, each, 0, LUCK_LINES).chance,
  );
  return known - promised;
}

function givesUp({ definition }: Lookahead, { actions }: Choice): boolean {
  return actions.some((action) => action === RESIGN || action === definition.ai.concession);
}

/** Judges a choice on what its player could know. Null for a turn that was given up, which is no move. */
export function reviewChoice(lookahead: Lookahead, choice: PlayedChoice): Verdict | null {
  if (givesUp(lookahead, choice)) return null;
  const seat = lookahead.game.actor(choice.view);
  const luck = luckOf(lookahead, choice, seat);
  const verdictOf = (after: number, loss: number): Verdict => ({
    before: seat === 0 ? after + loss : 1 - after - loss,
    after: seat === 0 ? after : 1 - after,
    luck,
    mistake: null,
    praise: null,
  });
  if (!choice.isJudged) return verdictOf(lookahead.prospectOf(choice, FIRST_LOOK * LINES_SHARE).chance, 0);

  const first = lookAt(lookahead, choice, FIRST_LOOK);
  const mayBeFine =
    first.loss <= FLAWLESS &&
    first.played.chance >= OBVIOUS_LOSS &&
    first.played.chance - obviousProspect(lookahead, choice, FIRST_LOOK).chance >= OBVIOUS_LOSS;
  if (first.loss < SUSPECT && !mayBeFine) return verdictOf(first.played.chance, first.loss);
  const second = lookAt(lookahead, choice, SECOND_LOOK);
  return {
    ...verdictOf(second.played.chance, second.loss),
    mistake: mistakeIn(lookahead, choice, second),
    praise: mayBeFine ? praiseFor(lookahead, choice, second) : null,
  };
}

/** Why a turn that is about to end throws the game away. Null if it does not, which is mostly found at a glance. */
export function objectionTo(lookahead: Lookahead, choice: Choice): Mistake | null {
  const { game, legs, definition } = lookahead;
  const endsTurn = choice.actions.at(-1) === definition.ai.defenceRules.endTurn;
  if (givesUp(lookahead, choice)) return null;
  if (!endsTurn && (game.secrets || !game.outcome(legs.play(choice.view, choice.actions).after))) return null;
  if (lookahead.prospectOf(choice, FIRST_LOOK * LINES_SHARE).chance > THROWN_LEFT) return null;
  if (lookAt(lookahead, choice, FIRST_LOOK).loss < MISTAKE) return null;
  const look = lookAt(lookahead, choice, SECOND_LOOK);
  const isThrown = look.loss >= THROWN_LOSS && look.played.chance <= THROWN_LEFT;
  return isThrown ? mistakeIn(lookahead, choice, look) : null;
}
