import * as v from 'valibot';
import type { Action } from '#worker/core/game.ts';
import { NO_ACTION, squadAction } from '../rules/actions.ts';
import { obey } from '../rules/orders.ts';
import { secrets } from '../rules/secrets.ts';
import { SQUADS_A_SIDE, type Squad } from '../rules/squad.ts';
import { canWalk, enemiesAt, isGassed, placeOf, type State } from '../rules/state.ts';
import { ARSENAL, EXITS, type Place } from '../rules/terrain.ts';
import { choreOf, goalOf, isPost, stepToward, TEND_ROCKET, type Errand } from './errands.ts';

/** By squad, in order of number. */
export type Errands = (Errand | null)[];

const NOTE_VERSION = 1;
const noteSchema = v.object({
  version: v.literal(NOTE_VERSION),
  errands: v.pipe(
    v.array(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(TEND_ROCKET)))),
    v.length(SQUADS_A_SIDE),
  ),
});

/** A note that cannot be read means no standing orders. */
export function readErrands(note: unknown): Errands {
  const parsed = v.safeParse(noteSchema, note);
  return parsed.success ? parsed.output.errands : Array<null>(SQUADS_A_SIDE).fill(null);
}

export const noteOf = (errands: Errands): v.InferOutput<typeof noteSchema> => ({
  version: NOTE_VERSION,
  errands,
});

/** The next place on the errand's way. In gas, any free exit will do if the enemy holds that one. */
function nextPlace(view: State, squad: Squad, errand: Errand): Place {
  const isFree = (place: Place): boolean => enemiesAt(view, view.side, place) === 0;
  const next = stepToward(view, squad, goalOf(view, squad, errand));
  const mustFlee = placeOf(view, squad) === ARSENAL && isGassed(view);
  return mustFlee && !isFree(next) ? (EXITS[view.side][ARSENAL].find(isFree) ?? next) : next;
}

/** True if the errand's next step would start a fight, which is left to the player. */
export function isBlocked(view: State, squad: Squad, errand: Errand): boolean {
  const next = nextPlace(view, squad, errand);
  return canWalk(view, squad) && next !== placeOf(view, squad) && enemiesAt(view, view.side, next) > 0;
}

function nextStep(view: State, squad: Squad, errand: Errand): Action {
  const chore = choreOf(view, squad, errand);
  if (chore !== NO_ACTION || !canWalk(view, squad) || isBlocked(view, squad, errand)) return chore;
  const next = nextPlace(view, squad, errand);
  return next === placeOf(view, squad) ? NO_ACTION : squadAction('walk', squad, next);
}

/** All that the errands can do now, up to the first die, and the errands left after it: a march ends on arrival. */
export function runErrands(view: State, errands: Errands): { actions: Action[]; errands: Errands } {
  const state = secrets.view(view, view.side);
  const actions: Action[] = [];
  const left = errands.map((errand, index) => {
    const squad = state.squads[state.side].at(index);
    if (errand === null || squad === undefined) return null;
    while (state.phase === 'orders') {
      const action = nextStep(state, squad, errand);
      if (action === NO_ACTION) break;
      actions.push(action);
      obey(state, action);
    }
    return isPost(errand) && placeOf(state, squad) === errand ? null : errand;
  });
  return { actions, errands: left };
}
