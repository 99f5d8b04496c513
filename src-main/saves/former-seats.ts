import type { Database } from 'better-sqlite3';
import type { SeatHolder } from '#worker/protocol/bridge.ts';
import { isFormerLevel, playerLike } from '#worker/protocol/former-levels.ts';
import { seatsSchema } from '../ipc/schemas.ts';
import { checkStored, unlessDamaged } from './rows.ts';

/** Seats that were stored when there were three levels, with each computer at the level of the same strength. */
export function movedSeats(game: string, seats: readonly SeatHolder[]): SeatHolder[] {
  return seats.map((holder) =>
    holder.kind === 'computer' && isFormerLevel(holder.level)
      ? { ...holder, level: playerLike(game, holder.level) }
      : holder,
  );
}

/** Moves the seats of every game, deleted ones included. Damaged seats stay as they are. */
export function moveStoredSeats(database: Database): void {
  const games = database.prepare<[], { id: number; game: string; seats: string }>(
    'SELECT id, game, seats FROM games',
  );
  const update = database.prepare('UPDATE games SET seats = ? WHERE id = ?');
  for (const { id, game, seats } of games.all()) {
    const [former] = unlessDamaged(() => checkStored(seatsSchema, JSON.parse(seats)));
    if (former) update.run(JSON.stringify(movedSeats(game, former)), id);
  }
}
