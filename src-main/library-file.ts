import { readFileSync, statSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import type { ExportReport, ImportRefusal, ImportReport } from '#worker/protocol/bridge.ts';
import { FaultError } from './fault.ts';
import { replaceFile } from './files.ts';
import { contentsSchema, type Contents } from './ipc/schemas.ts';
import { checkLimits } from './limits.ts';
import { readContents, tallyContents, tallyLibrary } from './saves/contents.ts';
import { movedSeats } from './saves/former-seats.ts';
import type { Saves } from './saves/saves.ts';

/** A library file is gzipped JSON. The checksum of gzip finds any damage on the way. */
const FORMAT = 'four-fronts-library';
const VERSION = 2;
/** Up to this one, seats name the three former levels. */
const LAST_VERSION_OF_THREE_LEVELS = 1;
const GZIP_MARK = Buffer.of(0x1f, 0x8b);
/** Packed or unpacked. */
export const LARGEST_LIBRARY_BYTES = 256 * 2 ** 20;

const envelopeSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

function unpack(bytes: Buffer): Buffer | ImportRefusal {
  if (!bytes.subarray(0, GZIP_MARK.length).equals(GZIP_MARK)) return 'foreign';
  try {
    return gunzipSync(bytes, { maxOutputLength: LARGEST_LIBRARY_BYTES });
  } catch (error) {
    return error instanceof RangeError ? 'too-large' : 'damaged';
  }
}

function parse(text: Buffer): unknown {
  try {
    return JSON.parse(text.toString());
  } catch {
    return null;
  }
}

function withMovedSeats({ games, documents }: Contents): Contents {
  const moved = games.map(({ game, ...entry }) => ({
    ...entry,
    game: { ...game, seats: movedSeats(game.game, game.seats) },
  }));
  return { games: moved, documents };
}

function readLibraryFile(path: string): Contents | ImportRefusal {
  const facts = statSync(path);
  if (!facts.isFile()) return 'foreign';
  if (facts.size > LARGEST_LIBRARY_BYTES) return 'too-large';
  const text = unpack(readFileSync(path));
  if (typeof text === 'string') return text;
  const file = parse(text);
  if (!v.is(envelopeSchema, file)) return 'foreign';
  if (file.version > VERSION) return 'newer';
  try {
    const contents = v.parse(contentsSchema, file, { abortEarly: true });
    for (const entry of [...contents.games, ...contents.documents]) checkLimits(entry);
    return file.version > LAST_VERSION_OF_THREE_LEVELS ? contents : withMovedSeats(contents);
  } catch {
    return 'damaged';
  }
}

/** Writes all games and documents that can be read to one file. */
export function exportLibrary(saves: Saves, path: string): ExportReport {
  const contents = saves.read(readContents);
  const text = Buffer.from(JSON.stringify({ format: FORMAT, version: VERSION, ...contents }));
  if (text.length > LARGEST_LIBRARY_BYTES) {
    throw new FaultError(
      'failed',
      `The library has ${text.length} bytes; a file holds ${LARGEST_LIBRARY_BYTES}.`,
    );
  }
  replaceFile(path, gzipSync(text));
  const [written, all] = [tallyContents(contents), saves.read(tallyLibrary)];
  const damaged = all.games + all.campaigns + all.books - written.games - written.campaigns - written.books;
  return { written, damaged };
}

/** The whole file is checked before anything is stored. */
export async function importLibrary(saves: Saves, path: string): Promise<ImportReport | ImportRefusal> {
  const contents = readLibraryFile(path);
  return typeof contents === 'string' ? contents : saves.merge(contents);
}
