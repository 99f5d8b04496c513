import type { Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { playWords } from '../words.ts';
import type { History } from './history.ts';

/** Undo and redo stop at a person's gesture or, when the computer plays alone, at anyone's. */
function stops({ match }: History, people: readonly Seat[]): readonly Seat[] {
  return people.length > 0 ? people : Array.from({ length: match.game.seats }, (_, seat) => seat);
}

/** The cursor that undo leads to, or why it is barred. */
export function planUndo(history: History, people: readonly Seat[], viewer: Seat): number | Phrase {
  if (history.match.outcome) return playWords.endingStands;
  const target = history.undoTarget(stops(history, people));
  if (target === null) return playWords.nothingToUndo;
  if (history.entriesAfter(target).some((entry) => entry.irreversible)) return playWords.undoPastSecret;
  const isOthers = people.length > 1 && history.gestures[target].seat !== viewer;
  return history.match.game.secrets && isOthers ? playWords.undoOthers : target;
}

export function planRedo(history: History, people: readonly Seat[]): number | null {
  return history.redoTarget(stops(history, people));
}
