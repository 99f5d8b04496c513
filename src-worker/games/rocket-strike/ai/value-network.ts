import { ValueModel } from '#worker/ai/value/value-model.ts';
import type { Seat } from '#worker/core/game.ts';
import { BLUE, RED } from '../rules/range/range.ts';
import { RULE_TABLES } from '../rules/ruleset.ts';
import type { Setup } from '../rules/setup.ts';
import { SQUADS_A_SIDE } from '../rules/squad.ts';
import type { State } from '../rules/state.ts';
import { shotsToCome } from './evaluation.ts';
import { Features, rows } from './features.ts';
import weights from './weights.json' with { type: 'json' };

/** The network counts in units of this many shells. */
export const SHELLS_A_UNIT = 4;

const features = new Features();

export const valueModel = new ValueModel<State>(
  {
    rows,
    tables: RULE_TABLES,
    actor: ({ side }) => side,
    formula: (state) => plainLead(state) / SHELLS_A_UNIT,
    describe: features.describe.bind(features),
  },
  weights,
);

/** Turns Red's lead into the side's own. */
export const signOf = (side: Seat): number => (side === RED ? 1 : -1);

/** The network has learnt only from matches on points, with every squad and every site, by the standard rules. */
export function isFamiliar({ goal, posts, wrecked, ruleset }: Setup): boolean {
  const isForPoints = !goal || goal.kind === 'lead';
  const isStandard = Object.entries(RULE_TABLES[0]).every(
    ([name, { value }]) => ruleset.numbers[name] === value,
  );
  return (
    isStandard && isForPoints && wrecked.length === 0 && posts.every(({ length }) => length === SQUADS_A_SIDE)
  );
}

/** Red's lead in the shots still to come, by the plain formula. */
export const plainLead = (state: State): number => shotsToCome(state, RED) - shotsToCome(state, BLUE);

/** The shells that the network adds to `lead`, the `plainLead` of a turn that is just beginning. */
export function correctionOf(state: State, lead: number): number {
  if (state.phase === 'over') return 0;
  return SHELLS_A_UNIT * valueModel.estimate(state, true) - lead;
}
