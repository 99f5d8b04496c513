import type { Match } from '#worker/core/match.ts';
import type { Cue } from '../cue.ts';

export interface LogLine extends Pick<Cue, 'seat' | 'thread'> {
  readonly key: string;
  readonly turn: number;
  readonly line: NonNullable<Cue['line']>;
}

const LOG_LINES = 120;

function linesOf(match: Match, index: number, cues: readonly Cue[]): LogLine[] {
  let { turn } = match.log[index];
  return cues.flatMap(({ line, seat, thread, beginsTurn }, order) => {
    if (beginsTurn) turn = (match.log.at(index + 1) ?? match).turn;
    return line ? [{ key: `${index}.${order}`, turn, line, seat, thread }] : [];
  });
}

/** The end of the log in words, after `position` actions. `cuesOf` presents the events of one action. */
export function latestLines(match: Match, position: number, cuesOf: (index: number) => Cue[]): LogLine[] {
  const lines: LogLine[] = [];
  for (let index = position - 1; index >= 0 && lines.length < LOG_LINES; index--) {
    lines.unshift(...linesOf(match, index, cuesOf(index)));
  }
  return lines.filter(({ thread }, index) => thread === undefined || thread !== lines[index + 1]?.thread);
}
