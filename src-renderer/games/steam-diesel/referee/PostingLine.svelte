<script lang="ts">
  import type { Posting } from '#worker/games/steam-diesel/referee/accounts.ts';
  import { pieceNames, RESOURCES } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import SideMark from '#renderer/desk/SideMark.svelte';
  import { resourceNames } from '../words/names.ts';
  import { resourceIcons } from './icons.ts';
  import { placeNames, words } from './words.ts';

  const { posting, names }: { posting: Posting; names: readonly string[] } = $props();

  function describe({ cause, turn }: Posting): string {
    if (cause.kind === 'move') return say(words.moved, { ...cause, vehicle: pieceNames[cause.vehicle] });
    if (cause.kind !== 'capture') return say(words[cause.kind], { turn });
    const { resource, place, owner } = cause.site;
    const site = say(words.site, { resource, place: placeNames[place] });
    return say(owner === null ? words.neutralised : words.captured, { site });
  }
</script>

<div>
  <SideMark side={posting.seat} />
  <span class="spoken-only">{names[posting.seat]}:</span>
  <p>{describe(posting)}</p>
  {#each RESOURCES as resource (resource)}
    {const amount = $derived(posting.change[resource])}
    {const Icon = $derived(resourceIcons[resource])}
    {#if amount !== undefined}
      <span class="amount" style:--resource="var(--{resource})">
        {amount < 0 ? '−' : '+'}{Math.abs(amount)}
        <Icon aria-hidden={true} />
        <span class="spoken-only">{say(resourceNames[resource])}</span>
      </span>
    {/if}
  {/each}
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 13px;
  }
  p {
    flex: 1;
  }
  p::first-letter {
    text-transform: uppercase;
  }
  .amount {
    display: flex;
    align-items: center;
    gap: 2px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .amount :global(svg) {
    color: var(--resource);
  }
</style>
