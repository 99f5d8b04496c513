import type { Component } from 'svelte';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import type { Json } from '#worker/protocol/bridge.ts';
import type { Icon } from '#renderer/ui/icon.ts';
import type { OpenBook } from './open-book.svelte.ts';
import type { Format } from './storage.ts';

/** A clerk's job for a game that is played away from the screen. `Book` is all that it stores of one game. */
export interface Desk<Book extends Json = Json, Board extends Json = Json> extends Format<Book> {
  readonly game: string;
  readonly name: Phrase;
  readonly purpose: Phrase;
  readonly icon: Icon;
  /** Such as "New event". */
  readonly start: Phrase;
  /** One line on how the game stands. */
  summarise(book: Book, now: number): Message;
  readonly Setup: Component<{ oncreate: (book: Book, title: string) => void }>;
  readonly Screen: Component<{ openBook: OpenBook<Book> }>;
  /** More buttons for its shelf. */
  readonly Tools?: Component;
  /** For a game that goes on by the clock. `Watch` runs a book that is under way and not on screen. */
  readonly timekeeper?: {
    isUnderWay(book: Book, now: number): boolean;
    readonly Watch: Component<{ openBook: OpenBook<Book> }>;
  };
  /** What the public window makes of the boards that the desk posts. */
  readonly Public?: Component<{ board: Board }>;
}

/** Forgets the desk's own types, so that different desks fit one list. Each is only handed its own data. */
export function defineDesk<Book extends Json, Board extends Json>(desk: Desk<Book, Board>): Desk {
  return desk as unknown as Desk;
}
