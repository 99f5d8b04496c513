<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { GameSummary } from '#worker/protocol/bridge.ts';
  import { ask } from '#renderer/app/bridge.ts';
  import { attempt, describeError } from '#renderer/app/faults.ts';
  import { say, sayTime } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { resumeCampaign } from '#renderer/campaign/journey.ts';
  import { describePoint, describeRecord, isComplete } from '#renderer/campaign/standing.ts';
  import { listCampaigns, readCampaign, type SavedCampaign } from '#renderer/campaign/store.ts';
  import { gameUis, uiOf } from '#renderer/games/registry.ts';
  import type { GameUi } from '#renderer/play/game-ui.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { describeSummary, titleOf } from '../library/summary.ts';
  import Thumbnail from '../library/Thumbnail.svelte';
  import { shellWords } from '../words.ts';
  import LeadCard from './LeadCard.svelte';
  import NextGame from './NextGame.svelte';

  /** Enough to look past a few damaged games. */
  const CANDIDATES = 5;

  /** What is under way or, if nothing is, the game last played. */
  async function latest(): Promise<{ game?: GameSummary; saved?: SavedCampaign; lastPlayed?: GameUi }> {
    const { games } = await ask('listGames', { finished: false, offset: 0, limit: CANDIDATES });
    const game = games.find(({ damaged }) => !damaged);
    const saved = (await listCampaigns()).map(readCampaign).find((each) => each && !isComplete(each));
    if (saved && saved.playedAt > (game?.playedAt ?? 0)) return { saved };
    if (game) return { game };
    const [finished] = (await ask('listGames', { finished: true, offset: 0, limit: 1 })).games;
    return { lastPlayed: finished && uiOf(finished.game) };
  }
</script>

{#snippet button(resume: () => unknown)}
  <Button kind="primary" size="large" icon={Play} data-testid="continue" onclick={resume}>
    {say(shellWords.continue)}
  </Button>
{/snippet}

{#await latest() then { game, saved, lastPlayed }}
  {#if saved}
    <LeadCard
      game={saved.progress.game}
      caption={sayTime(saved.playedAt)}
      title={saved.progress.name}
      text="{describePoint(saved)} · {describeRecord(saved)}"
    >
      {#snippet picture()}<saved.campaign.Backdrop />{/snippet}
      {@render button(() => attempt(() => resumeCampaign(saved)))}
    </LeadCard>
  {:else if game}
    <LeadCard
      game={game.game}
      caption={sayTime(game.playedAt)}
      title={titleOf(game)}
      text={describeSummary(game)}
    >
      {#snippet picture()}<Thumbnail id={game.id} />{/snippet}
      {@render button(() => router.go('play', game.id))}
    </LeadCard>
  {:else}
    <NextGame ui={lastPlayed ?? gameUis[0]} isNewcomer={!lastPlayed} />
  {/if}
{:catch error}
  <p role="alert">{describeError(error)}</p>
{/await}

<style>
  p {
    place-self: center;
  }
</style>
