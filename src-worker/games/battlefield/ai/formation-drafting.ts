import type { Random } from '#worker/core/random.ts';
import type { State } from '../rules/state.ts';
import { distinctOf, type Choose, type Drafting } from './drafting.ts';
import { FormationEditor, type Formation } from './formation-editor.ts';
import { formUp, LINES, USUAL_LOOSENESS } from './formation.ts';

const FORMATIONS = 24;
const SEARCHED_LOOSENESS = 4;
/** The choice among them gets the budget of this many other questions. */
const CHOICE_WEIGHT = 4;
const TRIES_A_ROUND = 30;

/** Each draft of round zero is the best of some loose formations. */
export function formationDrafting(
  view: State,
  appraise: (state: State) => number,
  choose: Choose,
  random: Random,
): Drafting<Formation> {
  const editor = new FormationEditor(view, appraise);
  const outcomeOf = (formation: Formation): State => editor.outcomeOf(formation);
  return {
    mostDrafts: Infinity,
    questions: CHOICE_WEIGHT,
    triesARound: TRIES_A_ROUND,
    outcomeOf,
    *begin(reserved) {
      const formations = Array.from({ length: FORMATIONS }, (_, index) => {
        const looseness = index < LINES.length ? USUAL_LOOSENESS : SEARCHED_LOOSENESS;
        return formUp(view.slice(), random, looseness, LINES[index % LINES.length]);
      });
      const share = CHOICE_WEIGHT / (CHOICE_WEIGHT + reserved);
      return { editor, draft: yield* choose(view, share, distinctOf(formations, outcomeOf)) };
    },
  };
}
