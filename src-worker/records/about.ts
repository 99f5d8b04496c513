// The headers that tell who played a game and how it ended. They set no rule, so a faulty one is only skipped.
import { RESIGN } from '#worker/core/game.ts';
import { HeaderReader, quoteText, type HeaderLine, type Headers } from '#worker/core/headers.ts';
import type { Match } from '#worker/core/match.ts';
import { RecordError } from '#worker/core/record-error.ts';
import { foldSpelling } from '#worker/core/spelling.ts';
import { tidyName } from '#worker/protocol/players.ts';
import { hasKey, PLAYER_KEYS } from './text.ts';

const TIME_LOSS = 'lost on time';

export interface About {
  /** By seat. A name is empty if the record gives none. */
  readonly players?: readonly string[];
  /** True if the last action, a resignation, stands for a fall of the flag. */
  readonly isLostOnTime?: boolean;
}

export function writeAbout({ players = [], isLostOnTime }: About): Headers {
  const named = players.flatMap((name, seat) => (name ? [[PLAYER_KEYS[seat], quoteText(name)]] : []));
  return { ...Object.fromEntries(named), ...(isLostOnTime && { Result: TIME_LOSS }) };
}

function nameIn(header: HeaderLine | undefined): string {
  try {
    return header ? tidyName(new HeaderReader([header]).text(header.key)) : '';
  } catch (error) {
    if (error instanceof RecordError) return '';
    throw error;
  }
}

/** What `headers` say of a match that has been played out, and the numbers of the lines that said it. */
export function readAbout(
  headers: readonly HeaderLine[],
  match: Match,
): { about: About; lines: (number | null)[] } {
  const named = PLAYER_KEYS.slice(0, match.game.seats).map((key) =>
    headers.find((header) => hasKey(header, key)),
  );
  const players = named.map(nameIn);
  const result = headers.find(
    (header) => hasKey(header, 'Result') && foldSpelling(header.value) === TIME_LOSS,
  );
  const isLostOnTime = result !== undefined && match.log.at(-1)?.action === RESIGN;
  const used = [...named.filter((_, seat) => players[seat]), isLostOnTime ? result : undefined];
  return {
    about: { ...(players.some(Boolean) && { players }), ...(isLostOnTime && { isLostOnTime }) },
    lines: used.flatMap((header) => (header ? [header.line] : [])),
  };
}
