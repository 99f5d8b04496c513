import type { Seat } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { publicHeaders } from '#worker/core/opening.ts';
import type { Random } from '#worker/core/random.ts';

/** What `viewer` may know of `match`, as a record: no `Seed`, and every secret that is not theirs drawn afresh. */
export function formatPublicRecord(match: Match, viewer: Seat, random: Random): string {
  const { game, opening } = match;
  let { log } = match;
  if (game.secrets) {
    const played = log.map(({ action }) => action);
    const retold = new Match(opening);
    for (const action of game.secrets.retell(match.stateAt(0), played, viewer, random)) retold.play(action);
    log = retold.log;
  }
  const headers = Object.entries(publicHeaders(opening)).map(([key, value]) => `${key}: ${value}`);
  return [...headers, '', ...log.map(({ text }) => text), ''].join('\n');
}
