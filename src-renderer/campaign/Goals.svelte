<script lang="ts">
  import type { GoalsMet } from '#worker/campaign/campaign.ts';
  import type { Mission } from '#worker/campaign/missions.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';
  import Stars from './Stars.svelte';
  import { campaignWords as words } from './words.ts';

  /** The objective and then each feat. `met` is given once the battle is over, and lights their stars. */
  const { mission, met }: { mission: Mission; met?: GoalsMet } = $props();
</script>

{#snippet goal(text: Phrase, isMet = false, kind = '')}
  <li class={['passage', kind]}><Stars stars={Number(isMet)} most={1} size={17} />{say(text)}</li>
{/snippet}

<ul role="list" data-testid="goals">
  {#if met?.otherVictory}
    {@render goal(words.wonOtherwise, true, 'objective')}
    <li class="muted alternative">{say(words.inPlaceOf, { objective: mission.objective })}</li>
  {:else}
    {@render goal(mission.objective, met?.objective, 'objective')}
    {#if mission.metBy && !met}<li class="muted alternative">{say(words.otherVictory)}</li>{/if}
  {/if}
  {#each mission.feats as { text }, index (index)}{@render goal(text, met?.feats[index])}{/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 6px;
  }
  li {
    display: flex;
    align-items: start;
    gap: 8px;
    line-height: 1.3;
  }
  .objective {
    font-weight: 600;
  }
  .alternative {
    margin: -3px 0 0 25px;
    font-size: 12px;
  }
</style>
