import { HeaderReader, LONGEST_TEXT, quoteText } from './headers.ts';
import { Match } from './match.ts';
import { readOpening, refuseUnknownHeaders, writeOpening } from './opening.ts';
import { splitRecord } from './record-text.ts';
import { gameNamedIn } from './registry.ts';

export interface GameRecord {
  readonly match: Match;
  /** Empty if the record has none. */
  readonly title: string;
}

/** Replays a record, or throws a RecordError. `freshSeed` serves a record without `Seed`. */
export function parseRecord(text: string, freshSeed: number): GameRecord {
  const lines = splitRecord(text);
  const headers = new HeaderReader(lines.headers);
  const opening = readOpening(gameNamedIn(headers), headers, freshSeed);
  const statedTitle = headers.text('Title', '');

  const unread = headers.unread();
  refuseUnknownHeaders(unread.filter((header) => header.line !== lines.first.line));
  const firstIsTitle = unread.length > 0 || lines.headers[0].line !== lines.first.line;

  const match = new Match(opening);
  for (const action of lines.actions) match.playText(action.text, action.line);
  return { match, title: statedTitle || (firstIsTitle ? lines.first.text.slice(0, LONGEST_TEXT) : '') };
}

export function formatRecord({ match, title }: GameRecord): string {
  const headers = { ...writeOpening(match.opening), ...(title && { Title: quoteText(title) }) };
  const headerLines = Object.entries(headers).map(([key, value]) => `${key}: ${value}`);
  return [...headerLines, '', ...match.log.map((entry) => entry.text), ''].join('\n');
}
