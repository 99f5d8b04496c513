// The open game, as a report of a problem gives it.
import { SPECTATOR } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { Random } from '#worker/core/random.ts';
import type { NewGame } from '#worker/protocol/bridge.ts';
import { formatPublicRecord } from '#worker/records/public-record.ts';
import { formatRecord } from '#worker/records/record.ts';
import { ownerOfBorrowedSecrets } from './borrowed-secrets.ts';
import { freshSeed } from './saves.ts';

interface Reported {
  readonly match: Match;
  readonly saved: Pick<NewGame, 'parentId' | 'seats' | 'extras'>;
}

let onShow: Reported | null = null;

/** It holds until the returned function is called, or another game is shown. */
export function offerForReports(game: Reported): () => void {
  onShow = game;
  return () => void (onShow === game && (onShow = null));
}

/** Null if no game is open. It has no title and no names, and until the game is over no seed and no real secret. */
export function reportedRecord(): string | null {
  if (!onShow) return null;
  const { match, saved } = onShow;
  if (match.outcome && ownerOfBorrowedSecrets(match.game, saved) === null)
    return formatRecord({ match, title: '' });
  const note = match.game.secrets ? '# What is hidden in this record is made up.\n' : '';
  return formatPublicRecord(match, SPECTATOR, new Random(freshSeed())) + note;
}
