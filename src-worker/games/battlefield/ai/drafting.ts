import type { Question } from '#worker/ai/definition.ts';
import type { Editor } from '#worker/ai/revision.ts';
import type { Action } from '#worker/core/game.ts';
import type { Move } from '#worker/protocol/search.ts';
import type { State } from '../rules/state.ts';

export type Asking<Answer> = Generator<Question, Answer, Move>;

/** Choices that all lead to different states, and those states in the same order. */
export interface Alternatives<Choice> {
  readonly choices: Choice[];
  readonly outcomes: State[];
}

/** Asks the search which of the alternatives open in `from` is best. */
export type Choose = <Choice>(from: State, share: number, among: Alternatives<Choice>) => Asking<Choice>;

/** How the drafts of a half, or of round zero, are made. */
export interface Drafting<Draft> {
  readonly mostDrafts: number;
  /** About how many `begin` asks. */
  readonly questions: number;
  readonly triesARound: number;
  /** The state from which the search judges a whole turn. */
  readonly outcomeOf: (actions: readonly Action[]) => State;
  /** Makes a new draft, leaving as much of the budget as `reserved` more questions would take. */
  begin(reserved: number): Asking<{ draft: Draft; editor: Editor<Draft> }>;
}

/** Of choices with the same outcome, the first is kept. */
export function distinctOf<Choice>(
  choices: readonly Choice[],
  outcomeOf: (choice: Choice) => State,
): Alternatives<Choice> {
  const kept: Alternatives<Choice> = { choices: [], outcomes: [] };
  for (const choice of choices) {
    const outcome = outcomeOf(choice);
    if (kept.outcomes.some((other) => other.every((value, index) => value === outcome[index]))) continue;
    kept.choices.push(choice);
    kept.outcomes.push(outcome);
  }
  return kept;
}
