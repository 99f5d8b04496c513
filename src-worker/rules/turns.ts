import type { LogEntry } from './match.ts';
import { CHANCE, type Seat } from './rules.ts';

/** A stretch of the log in which one seat acts, with the dice that follow its actions. */
export interface Stretch {
  readonly seat: Seat;
  readonly turn: number;
  readonly start: number;
  /** One past its last entry. */
  readonly end: number;
}

/** Cuts a log at each change of seat or turn, and also after any entry for which `endsStretch` is true. */
export function stretchesOf(
  log: readonly LogEntry[],
  endsStretch: (entry: LogEntry) => boolean = () => false,
): Stretch[] {
  const stretches: { -readonly [Field in keyof Stretch]: Stretch[Field] }[] = [];
  log.forEach(({ actor, turn }, index) => {
    const last = stretches.at(-1);
    const goesOn = last?.seat === actor && last.turn === turn && !endsStretch(log[index - 1]);
    if (actor !== CHANCE && !goesOn) stretches.push({ seat: actor, turn, start: index, end: index + 1 });
    else if (last) last.end = index + 1;
  });
  return stretches;
}
