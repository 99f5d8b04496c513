import type { Game } from '#worker/core/game.ts';
import { foldKey, HeaderReader, LONGEST_TEXT, type HeaderLine } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { spelledAction } from '#worker/core/notation.ts';
import { readOpening, refuseUnknownHeaders } from '#worker/core/opening.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { excerpt, RecordError } from '#worker/core/record-error.ts';
import { recordWords } from '#worker/core/record-words.ts';
import { gameNamedIn } from '#worker/games/registry.ts';
import { readAbout, type About } from './about.ts';
import { isDescriptive, isHeaderOf, keyMeantBy, nearMiss, withColon } from './keys.ts';
import { refuseStraySettings, titleLineOf } from './preface.ts';
import { sentHeaders, type RecordStart } from './starts.ts';
import { asHeader, type TextLine } from './text.ts';

export interface GameRecord extends About {
  readonly match: Match;
  /** Empty if the record has none. */
  readonly title: string;
}

const isText = ({ kind }: TextLine): boolean => kind === 'text';

const readsAsAction = ({ game, state }: Match, { text }: TextLine): boolean =>
  spelledAction(game, state, text) !== null;

function refuse(line: TextLine, phrase: Phrase): never {
  throw new RecordError(line.line, phrase, { text: excerpt(line.text) });
}

function refuseWithoutColon(game: Game, { text, line }: TextLine): void {
  const header = withColon(game, text, line);
  const meant = header && keyMeantBy(game, header.key);
  if (header && meant) throw nearMiss(header, meant);
}

function refuseAmongHeaders(game: Game, line: TextLine): never {
  const header = asHeader(line);
  if (!header) {
    refuseWithoutColon(game, line);
    refuse(line, recordWords.notHeader);
  }
  const meant = keyMeantBy(game, header.key);
  if (meant) throw nearMiss(header, meant);
  throw new RecordError(line.line, recordWords.unknownHeader, { key: excerpt(header.key) });
}

/** Reads the records of one text in order, and keeps account of every line that it leaves out. */
export class RecordReader {
  readonly #lines: readonly TextLine[];
  /** The first line that no record has used. */
  #next = 0;
  #previous: Match | null = null;
  readonly #above: TextLine[] = [];
  #descriptions: TextLine[] = [];
  readonly #headerLikeTitles: TextLine[] = [];

  constructor(lines: readonly TextLine[]) {
    this.#lines = lines;
  }

  /** Replays the record at `start`. `following` is the start of the next, if there is one. */
  read(start: RecordStart, following: RecordStart | undefined, freshSeed: number): GameRecord {
    const game = gameNamedIn(new HeaderReader([start.header]));
    const end = following?.index ?? this.#lines.length;
    const isFirst = this.#previous === null;
    const preface = this.#takePreface(game, start);
    const firstHeader = this.#lines[this.#next];
    const described = this.#descriptions.length;
    const headerLines = this.#takeHeaders(game, start, end);
    refuseStraySettings(game, preface.filter(isText), headerLines);

    const headers = new HeaderReader(headerLines);
    gameNamedIn(headers);
    const match = this.#open(game, headers, freshSeed);
    const statedTitle = headers.text('Title', '');
    refuseUnknownHeaders(headers.unread());

    let titleLine = statedTitle ? null : titleLineOf(preface, firstHeader);
    // Between two records, a line that stands apart is a remark on the earlier one.
    if (titleLine && !isFirst && titleLine.line + 1 < firstHeader.line) titleLine = null;
    if (titleLine?.typed.includes(':')) this.#headerLikeTitles.push(titleLine);
    this.#skipPreface(preface, titleLine, match);

    this.#play(match, end);
    this.#previous = match;
    const descriptions = this.#descriptions.slice(described).flatMap((line) => asHeader(line) ?? []);
    const { about, lines } = readAbout(descriptions, match);
    this.#descriptions = this.#descriptions.filter(({ line }) => !lines.includes(line));
    return { ...about, match, title: statedTitle || (titleLine?.typed.slice(0, LONGEST_TEXT) ?? '') };
  }

  /** What the user must be told, once every record has been read. */
  notes(): Message[] {
    const match = this.#previous;
    const after = this.#lines.slice(this.#next).filter(isText);
    const kinds: [Phrase, TextLine[]][] = [
      [recordWords.skippedAbove, this.#above],
      [recordWords.takenAsTitle, this.#headerLikeTitles],
      [recordWords.skippedHeaders, this.#descriptions],
      [recordWords.skippedAfter, after],
      [recordWords.skippedActions, after.filter((line) => match && readsAsAction(match, line))],
    ];
    return kinds
      .filter(([, lines]) => lines.length > 0)
      .map(([phrase, lines]) => ({
        phrase,
        values: { count: lines.length, line: String(lines[0].line), text: excerpt(lines[0].typed) },
      }));
  }

  /** The header of the game that a record may begin with on this line, behind a chat's time and name if need be. */
  #openingHeader(game: Game, line: TextLine): HeaderLine | undefined {
    const plain = asHeader(line);
    const timed = sentHeaders(line).filter(({ isTimed, key }) => isTimed && !/^game$/i.test(key));
    return (plain ? [plain, ...timed] : []).find((header) => isHeaderOf(game, header));
  }

  #takePreface(game: Game, start: RecordStart): TextLine[] {
    const from = this.#next;
    while (this.#next < start.index && !this.#openingHeader(game, this.#lines[this.#next])) this.#next++;
    return this.#lines.slice(from, this.#next);
  }

  /** Where the headers stop. Between two records without moves, that is at the last blank line. */
  #endOfHeaders(start: RecordStart, end: number): number {
    const lines = this.#lines;
    let index = start.index + 1;
    while (index < end && isText(lines[index]) && asHeader(lines[index])) index++;
    if (index < end || end === lines.length) return index;
    while (index > start.index && lines[index].line === lines[index - 1].line + 1) index--;
    return index > start.index ? index : end;
  }

  #takeHeaders(game: Game, start: RecordStart, end: number): HeaderLine[] {
    const from = this.#next;
    this.#next = this.#endOfHeaders(start, end);
    const headers: HeaderLine[] = [];
    for (const [offset, line] of this.#lines.slice(from, this.#next).entries()) {
      if (line.kind === 'opening-fence') continue;
      const isStart = from + offset === start.index;
      const header = isStart ? start.header : offset === 0 ? this.#openingHeader(game, line) : asHeader(line);
      if (header && isHeaderOf(game, { key: foldKey(header.key) })) headers.push(header);
      else if (header && isDescriptive(header)) this.#descriptions.push(line);
      else refuseAmongHeaders(game, line);
    }
    return headers;
  }

  /** A header without its colon ends the headers early, and is the real fault if one then seems to be missing. */
  #open(game: Game, headers: HeaderReader, freshSeed: number): Match {
    try {
      return new Match(readOpening(game, headers, freshSeed));
    } catch (error) {
      const line = this.#lines.at(this.#next);
      if (line && error instanceof RecordError && error.line === null) refuseWithoutColon(game, line);
      throw error;
    }
  }

  /** A reply with new moves on top, or an earlier record that goes on after its fence, would lose those moves. */
  #skipPreface(preface: readonly TextLine[], titleLine: TextLine | null, match: Match): void {
    const previous = this.#previous;
    for (const line of preface.filter(isText)) {
      if (previous && readsAsAction(previous, line)) refuse(line, recordWords.strayAction);
      if (line.line === titleLine?.line) continue;
      if (readsAsAction(match, line)) refuse(line, recordWords.strayAction);
      this.#above.push(line);
    }
  }

  /** Whether the line at `index`, which is no action, can only belong to the next record, whose `Game` is at `end`. */
  #leadsToNext(index: number, end: number): boolean {
    const lines = this.#lines;
    if (end === lines.length) return false;
    const { text, line } = lines[index];
    const isRule = !/[\p{L}\d]/u.test(text);
    const standsApart = lines[index - 1].line + 1 < line || lines[index - 1].kind === 'opening-fence';
    const headsHeaders = lines[index + 1].line === line + 1 && asHeader(lines[index + 1]) !== null;
    const joinsGameHeader = lines[end].line - line === end - index;
    return isRule || (asHeader(lines[index]) ? standsApart || joinsGameHeader : standsApart && headsHeaders);
  }

  /** Plays the moves. It stops at a signature, a closing fence, the text after the game's end, or the next record. */
  #play(match: Match, end: number): void {
    for (; this.#next < end; this.#next++) {
      const line = this.#lines[this.#next];
      if (line.kind === 'opening-fence') continue;
      if (!isText(line)) return;
      const header = asHeader(line);
      if (header || !readsAsAction(match, line)) {
        if (this.#leadsToNext(this.#next, end)) return;
        if (header && isHeaderOf(match.game, header)) {
          throw new RecordError(line.line, recordWords.lateHeader, { key: excerpt(header.key) });
        }
        if (match.outcome) return;
        if (match.log.length === 0) refuseWithoutColon(match.game, line);
      }
      match.playText(line.text, line.line);
    }
  }
}
