<script lang="ts">
  import type { Phrase } from '#worker/core/phrase.ts';
  import type { ComingTurn } from '#worker/games/leviathan/rules/forecast.ts';
  import { victoriesOf } from '#worker/games/leviathan/rules/goals.ts';
  import { BASE } from '#worker/games/leviathan/rules/kinds.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { say } from '#renderer/app/language.ts';
  import Emblem from '../art/Emblem.svelte';
  import { words } from '../words/words.ts';

  const { state, comingTurns }: { state: State; comingTurns: readonly ComingTurn[] } = $props();
  const next = $derived(comingTurns.at(0));
  const baseFalls = $derived(comingTurns.at(-1)?.losses.some((cell) => state.kind[cell] === BASE));
  const victories = $derived(victoriesOf(state));
  const heading = $derived.by(() => {
    if (state.turn < state.siege && state.goal !== 'survive') return words.siegeVictory;
    if (state.deadline > 0) return words.deadline;
    return victories.length > 1 ? words.victory : words.goal;
  });
</script>

{#snippet goal(label: Phrase, done: number, needed: number, colour: string)}
  <div>
    <p class="goal">{say(label)} <b>{done} / {needed}</b></p>
    <div class="meter" aria-hidden="true">
      {#each { length: needed }, step}<i style:background={step < done ? colour : undefined}></i>{/each}
    </div>
  </div>
{/snippet}

<section data-thing="victories" data-testid="victories">
  <h2 class="caption">
    {say(heading, { turn: state.siege, deadline: state.deadline })}
  </h2>
  {#if victories.includes('cryo')}{@render goal(
      words.cryosRun,
      state.cryosRun,
      state.rules.cryosToWin,
      'var(--accent)',
    )}{/if}
  {#if victories.includes('slain')}{@render goal(
      words.monsterHits,
      state.leviathanHits,
      state.rules.leviathanArmour,
      'var(--seat-1)',
    )}{/if}
  {#if victories.includes('survived')}{@render goal(
      words.holdOut,
      state.turn,
      state.siege,
      'var(--accent)',
    )}{/if}
  {#if victories.includes('purged')}<p class="goal">{say(words.spawnLeft)} <b>{state.spawnCount}</b></p>{/if}
  <p class="walk" data-testid="next-walk">
    {#if next}
      <Emblem kind={null} size="38px" />
      {say(words.nextWalk, {
        cells: next.path.length,
        rolls: next.rolls.length,
        turns: baseFalls ? comingTurns.length : 0,
      })}
    {:else if !state.ending && state.deadline > 0 && state.turn === state.deadline}
      <Emblem kind={null} size="38px" />
      {say(words.noMoreWalks)}
    {/if}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    font-size: 13px;
  }
  .goal {
    display: flex;
    justify-content: space-between;
  }
  .meter {
    display: flex;
    gap: 2px;
    height: 6px;
  }
  i {
    flex: 1;
    border-radius: 2px;
    background: var(--line);
  }
  .walk {
    display: flex;
    align-items: center;
    gap: 9px;
    min-height: 52px;
    font-size: 12px;
    line-height: 1.35;
  }
</style>
