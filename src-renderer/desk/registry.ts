import { eventDesk } from '#renderer/games/rocket-strike/referee/index.ts';
import { ledgerDesk } from '#renderer/games/steam-diesel/referee/index.ts';
import type { Desk } from './desk.ts';

export const desks: readonly Desk[] = [eventDesk, ledgerDesk];

export function deskOf(game: string | undefined): Desk | undefined {
  return desks.find((desk) => desk.game === game);
}
