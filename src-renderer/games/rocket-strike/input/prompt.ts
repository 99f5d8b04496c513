import type { Message } from '#worker/core/phrase.ts';
import { placesTo } from '#worker/games/rocket-strike/rules/board-words.ts';
import { numberOf, type Squad } from '#worker/games/rocket-strike/rules/squad.ts';
import { canWalk, placeOf, type State } from '#worker/games/rocket-strike/rules/state.ts';
import { distance, isClosedTo, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import { firstTask } from '../panel/deeds.ts';
import { mapWords } from '../words/map.ts';
import { screenWords } from '../words/screen.ts';
import type { InputController } from './controller.svelte.ts';
import { prospectOf } from './prospects.ts';

/** What a click on the place would do with the squad, if anything. */
function preview(view: State, squad: Squad, place: Place): Message | null {
  const to = placesTo[place];
  const turns = distance(view.side, placeOf(view, squad), place);
  if (turns > 1 && !isClosedTo(view.side, place))
    return { phrase: screenWords.promptMarch, values: { to, turns } };
  const prospect = prospectOf(view, squad, place);
  if (!prospect) return null;
  if (prospect.deadly) return { phrase: mapWords.gas };
  if (prospect.odds === null) return { phrase: screenWords.promptStep, values: { to } };
  return { phrase: screenWords.promptAttack, values: { odds: prospect.odds } };
}

/** What to do next, for the status line. */
export function promptOf({ view, squad, pointedAt, tool }: InputController): Message {
  const pointed = squad !== null && pointedAt !== null && preview(view, squad, pointedAt);
  if (pointed) return pointed;
  if (tool) return { phrase: screenWords.promptAim, values: { tool } };
  if (squad !== null && (canWalk(view, squad) || firstTask(view, squad))) {
    return { phrase: screenWords.promptWalk, values: { number: numberOf(squad) } };
  }
  const hasWork = view.squads[view.side].some((own) => canWalk(view, own) || firstTask(view, own));
  return { phrase: hasWork ? screenWords.promptSquad : screenWords.promptDone };
}
