// Each run of an endless campaign leaves a document with its victories, which outlasts the campaign.
import * as v from 'valibot';
import { victoriesOf, type CampaignProgress } from '#worker/campaign/progress.ts';
import type { StoredDocument } from '#worker/protocol/bridge.ts';
import type { Player } from '#worker/protocol/players.ts';
import { ask } from '#renderer/app/bridge.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import { documentOf } from '../store.ts';

const KIND = 'endless-run';
const runSchema = v.object({ game: v.string(), player: v.string(), seed: v.number(), victories: v.number() });

export type Run = v.InferOutput<typeof runSchema>;

/** A run that was begun before anyone had a name is the first player's. */
export const runnerOf = (key: string): Player | undefined => (key ? roster.find(key) : roster.first);

/** What to store with the last action of a campaign's battle. `progress` has its result in it. */
export function documentsAfterBattle(
  key: string,
  progress: CampaignProgress,
  isOwnPlay: boolean,
): StoredDocument[] {
  const { game, endless } = progress;
  if (!endless) return [documentOf(key, progress)];
  if (endless.isUncounted || !isOwnPlay)
    return [documentOf(key, { ...progress, endless: { ...endless, isUncounted: true } })];
  const run: Run = {
    game,
    player: endless.player,
    seed: endless.seed,
    victories: victoriesOf(progress).length,
  };
  // Keyed by its length too, so that merging two libraries can never shorten a run.
  return [documentOf(key, progress), { kind: KIND, key: `${key} ${run.victories}`, version: 1, body: run }];
}

/** Each player's longest, the longest first. */
export async function bestRuns(game: string): Promise<{ player: Player; run: Run }[]> {
  const bodies: unknown[] = (await ask('listDocuments', KIND)).map(({ body }) => body);
  const runs = bodies
    .filter((body) => v.is(runSchema, body))
    .filter((run) => run.game === game && run.victories > 0)
    .sort((one, other) => other.victories - one.victories)
    .flatMap((run) => {
      const player = runnerOf(run.player);
      return player ? [{ player, run }] : [];
    });
  return runs.filter(({ player }, index) => runs.findIndex((other) => other.player === player) === index);
}
