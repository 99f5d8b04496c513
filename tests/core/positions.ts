import { readFileSync } from 'node:fs';
import { stretchesOf } from '#worker/core/turns.ts';
import { parseRecord } from '#worker/records/record.ts';

/** A frozen, finished game, which a change to the computer players cannot move. */
export function sampleRecord(gameId: string) {
  return readFileSync(`${import.meta.dirname}/samples/${gameId}-1.ffr`, 'utf8');
}

/** The sample game as seat 0 begins a turn half-way through it. */
export function midGame(gameId: string) {
  const { match } = parseRecord(sampleRecord(gameId), 0);
  const middle = match.turn / 2;
  match.rewind(stretchesOf(match.log).find(({ seat, turn }) => seat === 0 && turn >= middle)!.start);
  return match;
}

/** A finished game with a blunder planted in it, which its first line locates. */
export function blunderIn(gameId: string) {
  const record = readFileSync(`${import.meta.dirname}/../coach/blunders/${gameId}.ffr`, 'utf8');
  const [, seat, turn] = /^# Seat (\d) blunders in turn (\d+)/.exec(record)!;
  return { record, seat: Number(seat), turn: Number(turn) };
}
