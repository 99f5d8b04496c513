import type { Match } from './match.ts';
import { CHANCE, type Action } from './rules.ts';
import { stretchesOf, type Stretch } from './turns.ts';

/** Actions that a seat chose on one state of knowledge: a turn, or the part of it before a die or a secret shows. */
export interface Decision extends Stretch {
  readonly actions: readonly Action[];
}

/** What a review judges. The set-up is left out. */
export function decisionsOf({ game, log }: Match): Decision[] {
  const hasSecrets = game.secrets !== undefined;
  return stretchesOf(log, (entry) => entry.actor === CHANCE || (hasSecrets && entry.irreversible))
    .filter(({ turn }) => turn > 0)
    .map((stretch) => {
      const entries = log.slice(stretch.start, stretch.end).filter((entry) => entry.actor !== CHANCE);
      return { ...stretch, actions: entries.map((entry) => entry.action) };
    });
}
