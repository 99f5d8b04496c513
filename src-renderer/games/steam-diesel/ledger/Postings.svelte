<script lang="ts">
  import type { Posting } from '../../../../src-worker/rules/steam-diesel/ledger/accounts.ts';
  import { pieceNames } from '../../../../src-worker/rules/steam-diesel/names.ts';
  import { RESOURCES } from '../../../../src-worker/rules/steam-diesel/units.ts';
  import { say } from '../../../app/language.ts';
  import SideMark from '../../../desk/SideMark.svelte';
  import { deskWords } from '../../../desk/words.ts';
  import { resourceNames } from '../words/names.ts';
  import { resourceIcons } from './icons.ts';
  import { placeNames, words } from './words.ts';

  const { postings, names }: { postings: readonly Posting[]; names: readonly string[] } = $props();

  function describe({ cause, turn }: Posting): string {
    if (cause.kind === 'move') return say(words.moved, { ...cause, vehicle: pieceNames[cause.vehicle] });
    if (cause.kind !== 'capture') return say(words[cause.kind], { turn });
    const { resource, place, owner } = cause.site;
    const site = say(words.site, { resource, place: placeNames[place] });
    return say(owner === null ? words.neutralised : words.captured, { site });
  }
</script>

<section class="card">
  <h2 class="caption">{say(deskWords.log)}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the log must scroll by keyboard) -->
  <ol role="list" tabindex="0" data-testid="postings">
    {#each [...postings.entries()].toReversed() as [index, posting] (index)}
      <li class={posting.cause.kind}>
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
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    overflow: hidden;
  }
  h2 {
    padding: 12px 16px 6px;
  }
  ol {
    overflow: auto;
    outline-offset: -2px;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 16px;
    font-size: 13px;
  }
  .income {
    border-bottom: 1px solid var(--line);
    font-weight: 600;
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
