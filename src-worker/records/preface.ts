import type { Game } from '#worker/core/game.ts';
import { foldKey, HeaderReader, type HeaderLine } from '#worker/core/headers.ts';
import { readOpening } from '#worker/core/opening.ts';
import { excerpt, RecordError } from '#worker/core/record-error.ts';
import { recordWords } from '#worker/core/record-words.ts';
import { foldSpelling } from '#worker/core/spelling.ts';
import { games } from '#worker/games/registry.ts';
import { isDescriptive, isHeaderOf, keyMeantBy, nearMiss, withColon } from './keys.ts';
import { sentHeaders } from './starts.ts';
import { asHeader, type TextLine } from './text.ts';

// The lines above a record's headers: a title, a greeting, or a header with a slip in it.

const SWITCH = new RegExp(foldSpelling('^(on|off|yes|no|true|false|да|нет|вкл|выкл)$'));
const NUMBER = /^-?\d+( ?[x×] ?\d+| \p{L}{1,8})?$/u;
/** What messengers write: `[12:30] Anna:`, `29.12.2026, 12:30 - Anna:` and `Anna, [29.12.2026 12:30]`. */
const SENDER =
  /^(?:\[[\d ./,-]{0,14}\d:\d\d[^\]]{0,7}\]|[\d./]{6,10},? \d?\d:\d\d.{0,6} [-–—])[^:]{1,60}:\s*|^.{1,60}, \[[\d ./,-]{6,14}\d:\d\d[^\]]{0,7}\]$/;
/** Each trial reads the whole set-up again, so a suspect after these is refused without one. */
const MOST_TRIALS = 10;

/** Whether the set-up is sound with `header` in it. */
function fitsIn(game: Game, headers: readonly HeaderLine[], header: HeaderLine): boolean {
  try {
    const others = headers.filter(({ key }) => foldKey(key) !== foldKey(header.key));
    readOpening(game, new HeaderReader([...others, header]), 0);
    return true;
  } catch (error) {
    if (error instanceof RecordError) return false;
    throw error;
  }
}

/**
 * Refuses a line that was meant to set a rule. The key alone cannot tell: `Site: the old mill` is a title, and
 * `Sise: 13` is not. So the value must be a number, a switch, or one that the header would take.
 */
export function refuseStraySettings(
  game: Game,
  preface: readonly TextLine[],
  headers: readonly HeaderLine[],
): void {
  let trials = 0;
  for (const line of preface) {
    const plain = asHeader(line);
    const readings = plain ? [plain, ...sentHeaders(line)] : [withColon(game, line.text, line.line)];
    for (const reading of readings) {
      if (!reading || isDescriptive(reading)) continue;
      const header = { ...reading, value: reading.value.replace(/^[*_\s]+/, '') };
      const value = foldSpelling(header.value);
      const isSwitch = SWITCH.test(value);
      const isSetting = isSwitch || (plain !== null && NUMBER.test(value));
      const meant = keyMeantBy(game, header.key);
      if (meant && meant !== 'Game') {
        if (isSetting || ++trials > MOST_TRIALS || fitsIn(game, headers, { ...header, key: meant })) {
          throw nearMiss(header, meant);
        }
      } else if (
        /^(on|off)$/.test(value) ||
        (isSetting && !meant && games.some((other) => isHeaderOf(other, header)))
      ) {
        throw new RecordError(line.line, recordWords.unknownHeader, { key: excerpt(header.key) });
      }
    }
  }
}

/** The one line of text that shares the record's fence and quoting, without its sender. Several are a greeting. */
export function titleLineOf(preface: readonly TextLine[], firstHeader: TextLine): TextLine | null {
  const fence = preface.findLastIndex(({ kind }) => kind !== 'text' && kind !== 'signature');
  const own = preface
    .slice(fence + 1)
    .map((line) => ({ ...line, typed: line.typed.replace(SENDER, '') }))
    .filter(({ depth, typed }) => depth >= firstHeader.depth && typed !== '');
  const candidates = own.filter((line) => {
    const header = asHeader(line);
    return own.length === 1 || !header || !isDescriptive(header);
  });
  return candidates.length === 1 ? candidates[0] : null;
}
