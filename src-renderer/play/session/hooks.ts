import type { Action } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import type { Decision } from '#worker/core/turns.ts';
import type { Json, StoredDocument } from '#worker/protocol/bridge.ts';

/** The say that a campaign, a tutorial or a puzzle has over a session. While it has hooks, its players cannot be changed. */
export interface SessionHooks {
  /** True while it, and not the player or a hint, says what to play. */
  readonly choosesMoves?: boolean;
  /** Why undo is barred now, if it is. */
  undoBar?(): Phrase | null;
  /** What a gesture would cost for good, if anything. The player is then asked first. */
  caution?(actions: readonly Action[]): Message | null;
  /** What it would cost to have the computer play for the player, if anything. They are then asked first. */
  readonly costOfAid?: Phrase;
  /** What the player would miss if the game ended as `ending` does. They are then asked before they accept that. */
  forgone?(ending: Match): Message | null;
  /** Documents to commit together with the game, such as the campaign that its result changes. */
  documents?(): StoredDocument[];
  /** Why a person's legal gesture is refused after all, if it is. The match shows it played. */
  admit?(note: Json | undefined): Message | null;
  /** Takes a decision out of the game's hands: the gesture that would close it is not played. */
  intercept?(decision: Decision): Promise<void>;
  /** The computer's turn, if it is laid down in advance. */
  reply?(): readonly Action[] | null;
}
