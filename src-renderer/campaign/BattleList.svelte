<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { missionOf } from '#worker/campaign/campaign.ts';
  import type { Mission } from '#worker/campaign/missions.ts';
  import { beforeBattle } from '#worker/campaign/progress.ts';
  import { scoreOf } from '#worker/core/game.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { playWords } from '#renderer/play/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { createCampaign, matchOf } from './journey.ts';
  import Stars from './Stars.svelte';
  import type { SavedCampaign } from './store.ts';
  import { campaignWords as words } from './words.ts';

  const { saved }: { saved: SavedCampaign } = $props();
  const { progress, campaign } = $derived(saved);

  function goBack(index: number, mission: Mission): Promise<void> {
    const name = say(words.copyName, { name: progress.name, mission: mission.name });
    return createCampaign({ ...beforeBattle(progress, index), name });
  }
</script>

<div class="battles">
  {#if progress.battles.length === 0}
    <p class="muted">{say(words.noBattles)}</p>
  {:else if !progress.endless}
    <p class="muted">{say(words.goBackNote)}</p>
  {/if}
  <ol role="list">
    {#each progress.battles as battle, index (index)}
      {const { stars, gameId } = $derived(battle)}
      {const mission = $derived(missionOf(campaign.rules, battle.mission))}
      <li data-testid="battle">
        <span class="name">{index + 1}. {say(mission.name)}</span>
        {#await matchOf(battle) then match}
          {#if stars}
            <Stars {stars} most={mission.feats.length + 1} />
          {:else if stars === 0}
            {const isDraw = $derived(
              match?.outcome && scoreOf(match.game, match.outcome, mission.seat) === 0.5,
            )}
            <span class="muted">{say(isDraw ? playWords.draw : playWords.defeat)}</span>
          {:else if match}
            <span class="muted">{say(words.fighting)}</span>
          {/if}
          {#if match}
            <Button
              size="small"
              data-testid="open-battle"
              onclick={() => router.go('play', gameId, saved.key)}
            >
              {say(words.watch)}
            </Button>
          {:else}
            <span class="muted" data-testid="game-gone">{say(words.gameGone)}</span>
          {/if}
          {#if !progress.endless}
            <Button size="small" icon={History} onclick={() => attempt(() => goBack(index, mission))}>
              {say(words.goBack)}
            </Button>
          {/if}
        {/await}
      </li>
    {/each}
  </ol>
</div>

<style>
  .battles {
    display: grid;
    gap: 12px;
    padding: 18px 22px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 0;
    border-top: 1px solid var(--line);
  }
  .name {
    flex: 1;
    font: 700 18px var(--font-display);
  }
</style>
