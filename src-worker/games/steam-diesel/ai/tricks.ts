import type { Script } from '#worker/ai/definition.ts';
import { raiseArmy } from '../rules/armies.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import type { UnitId } from '../rules/units.ts';
import { BOLD, groupPlan, HOLD, RAID, RETREAT, USUAL, WARY, type GroupPlan } from './policy/group-plans.ts';
import { deployArmy } from './recruitment.ts';
import { ScriptedPolicy } from './script.ts';

/** A player with one army and one plan, whatever happens. */
function trick(wishes: readonly UnitId[], plan: GroupPlan): (setup: Setup) => Script<State> {
  return (setup) => {
    const policy = new ScriptedPolicy(setup);
    return (view) => {
      if (view.phase === 'deployment') return deployArmy(view, raiseArmy(wishes, setup));
      return policy.actionsFor(view, plan);
    };
  };
}

export const tricks = {
  'headquarters-rush': trick(['diesel-heavy', 'steam-heavy'], groupPlan(RAID, RAID, RAID, BOLD)),
  'infantry-rush': trick(['diesel-light', 'steam-light'], groupPlan(RAID, USUAL, USUAL)),
  turtle: trick(['builder', 'diesel-heavy', 'steam-heavy'], groupPlan(USUAL, RETREAT, RETREAT, WARY)),
  ambush: trick(['diesel-heavy', 'steam-heavy'], groupPlan(USUAL, HOLD, HOLD, WARY)),
};
