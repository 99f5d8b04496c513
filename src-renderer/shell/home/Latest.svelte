<script lang="ts">
  import type { GameSummary } from '#worker/protocol/bridge.ts';
  import { ask } from '#renderer/app/bridge.ts';
  import { attempt, describeError } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { resumeCampaign } from '#renderer/campaign/journey.ts';
  import { describePoint, describeRecord, isComplete } from '#renderer/campaign/standing.ts';
  import { listCampaigns, readCampaign, type SavedCampaign } from '#renderer/campaign/store.ts';
  import { describeSummary, titleOf } from '../library/summary.ts';
  import Thumbnail from '../library/Thumbnail.svelte';
  import { shellWords } from '../words.ts';
  import ContinueCard from './ContinueCard.svelte';

  /** Enough to look past a few damaged games. */
  const CANDIDATES = 5;

  async function latestUnfinished(): Promise<{ game?: GameSummary; saved?: SavedCampaign }> {
    const { games } = await ask('listGames', { finished: false, offset: 0, limit: CANDIDATES });
    const game = games.find(({ damaged }) => !damaged);
    const saved = (await listCampaigns()).map(readCampaign).find((each) => each && !isComplete(each));
    return saved && saved.playedAt > (game?.playedAt ?? 0) ? { saved } : { game };
  }
</script>

{#await latestUnfinished() then { game, saved }}
  {#if saved}
    <ContinueCard
      game={saved.progress.game}
      title={saved.progress.name}
      standing="{describePoint(saved)} · {describeRecord(saved)}"
      playedAt={saved.playedAt}
      oncontinue={() => attempt(() => resumeCampaign(saved))}
    >
      <saved.campaign.Backdrop />
    </ContinueCard>
  {:else if game}
    <ContinueCard
      {...game}
      title={titleOf(game)}
      standing={describeSummary(game)}
      oncontinue={() => router.go('play', game.id)}
    >
      <Thumbnail id={game.id} />
    </ContinueCard>
  {:else}
    <div class="welcome">
      <h2>{say(shellWords.welcome)}</h2>
      <p class="muted">{say(shellWords.welcomeText)}</p>
    </div>
  {/if}
{:catch error}
  <p class="welcome" role="alert">{describeError(error)}</p>
{/await}

<style>
  .welcome {
    display: grid;
    place-content: center;
    gap: 4px;
    border-block: 1px solid var(--line);
    text-align: center;
  }
  h2 {
    font-size: 28px;
  }
</style>
