import { CHANCE, NOBODY, RESIGN, type Action, type Game } from './game.ts';
import type { Message } from './phrase.ts';
import { excerpt, RecordError } from './record-error.ts';
import { recordWords } from './record-words.ts';
import { wordsOf } from './spelling.ts';

/** Why `action` may not be played now, or null if it may. Adds the checks that all games share. */
export function whyIllegal<State>(game: Game<unknown, State>, state: State, action: Action): Message | null {
  const actor = game.actor(state);
  if (actor === NOBODY) return { phrase: recordWords.gameOver };
  if (action === RESIGN) return actor === CHANCE ? { phrase: recordWords.rollDue } : null;
  const refusal = game.refusal(state, action);
  return refusal && { phrase: game.refusalWords[refusal.kind], values: refusal };
}

export function writeAction<State>(game: Game<unknown, State>, state: State, action: Action): string {
  return action === RESIGN ? 'resign' : game.formatAction(state, action);
}

/** The action that `text` spells, legal or not. Null if it spells none. */
export function spelledAction<State>(game: Game<unknown, State>, state: State, text: string): Action | null {
  const words = wordsOf(text);
  return words.length === 1 && words[0] === 'resign' ? RESIGN : game.parseAction(state, words);
}

/** The legal action that `text` spells. Throws a RecordError at `line` otherwise. */
export function readAction<State>(
  game: Game<unknown, State>,
  state: State,
  text: string,
  line: number | null = null,
): Action {
  if (game.actor(state) === NOBODY) throw new RecordError(line, recordWords.gameOver);
  const action = spelledAction(game, state, text);
  if (action === null) throw new RecordError(line, recordWords.unreadableAction, { text: excerpt(text) });
  const reason = whyIllegal(game, state, action);
  if (reason) throw new RecordError(line, reason.phrase, reason.values);
  return action;
}
