<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Message } from '#worker/core/phrase.ts';
  import { whyNotEnter, type Accounts } from '#worker/games/steam-diesel/referee/accounts.ts';
  import {
    withCursorMoved,
    withEntry,
    type Entry,
    type SupplyLedger,
  } from '#worker/games/steam-diesel/referee/ledger.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import { deskWords } from '#renderer/desk/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import { MoveDraft } from '../move-draft.svelte.ts';
  import PostingLine from '../PostingLine.svelte';
  import Postings from '../Postings.svelte';
  import Sites from '../Sites.svelte';
  import Stocks from '../Stocks.svelte';
  import { words } from '../words.ts';
  import MovePad from './MovePad.svelte';
  import { phoneWords } from './words.ts';

  const PANELS = [
    { value: 'move', name: phoneWords.moveTab },
    { value: 'sites', name: phoneWords.sitesTab },
    { value: 'log', name: deskWords.log },
  ] as const;

  interface Props {
    ledger: SupplyLedger;
    accounts: Accounts;
    onchange: (update: (ledger: SupplyLedger) => SupplyLedger) => void;
  }

  const { ledger, accounts, onchange }: Props = $props();
  const { names, cursor, entries } = $derived(ledger);
  const { actor, postings } = $derived(accounts);
  const draft = new MoveDraft(() => accounts);
  let panel: (typeof PANELS)[number]['value'] = $state('move');
  /** It stays until the books change. */
  let refused: { readonly ledger: SupplyLedger; readonly reason: Message } | null = $state.raw(null);

  function enter(entry: Entry): void {
    const reason = whyNotEnter(accounts, entry);
    if (reason) refused = { ledger, reason };
    else onchange((current) => withEntry(current, entry));
  }

  function endTurn(): void {
    enter({ kind: 'end' });
    panel = 'move';
  }

  function moveCursor(step: -1 | 1): void {
    onchange((current) => withCursorMoved(current, step));
  }

  $effect(() => {
    void actor;
    draft.reset();
  });
</script>

<div class="counter">
  <div class="stocks">
    {#each names as name, seat (seat)}<Stocks {accounts} {seat} {name} />{/each}
  </div>
  <div class="latest" role="status" data-testid="latest">
    {#if refused?.ledger === ledger}
      <p>{tell(refused.reason)}</p>
    {:else}
      {#key cursor}<div><PostingLine posting={postings[postings.length - 1]} {names} /></div>{/key}
    {/if}
  </div>
  <div class="tabs" data-repeats>
    <Segmented
      label={say(phoneWords.panel)}
      options={PANELS.map(({ value, name }) => ({ value, label: say(name) }))}
      value={panel}
      onchange={(chosen) => (panel = chosen)}
    />
  </div>
  <div class="panel">
    {#if panel === 'move'}
      <MovePad {draft} seat={actor} onpay={enter} />
    {:else if panel === 'sites'}
      <Sites {accounts} {names} oncapture={enter} />
    {:else}
      <Postings {postings} {names} />
    {/if}
  </div>
  <footer>
    <Button
      icon={Undo}
      label={say(common.undo)}
      disabled={cursor === 0}
      data-repeats
      onclick={() => moveCursor(-1)}
    />
    <Button
      icon={Redo}
      label={say(common.redo)}
      disabled={cursor === entries.length}
      data-repeats
      onclick={() => moveCursor(1)}
    />
    <Button size="large" onclick={endTurn}>{say(words.endTurn)}</Button>
  </footer>
</div>

<style>
  .counter {
    display: grid;
    flex: 1;
    grid-template: auto auto auto minmax(100px, 1fr) auto / minmax(0, 1fr);
    gap: 6px;
    min-height: 0;
  }
  .stocks {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }
  /* Two lines high, so that no control moves under the thumb when an entry is long. */
  .latest {
    display: grid;
    min-height: 30px;
    margin-block: -3px;
    line-height: 15px;
  }
  .latest > * {
    display: grid;
    align-content: center;
    padding: 0 9px;
    border-radius: var(--radius);
    animation: arrive calc(700ms * var(--tempo));
  }
  p {
    color: var(--danger);
    font-size: 13px;
    font-weight: 600;
  }
  .tabs :global(.segmented) {
    padding: 0;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .tabs :global(button) {
    flex: 1;
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    overflow-y: auto;
  }
  footer {
    display: grid;
    grid-template: var(--target) / 60px 60px minmax(0, 1fr);
    gap: 6px;
  }
  footer :global(button.square) {
    width: auto;
  }
  /* On its side, a phone has the panel beside the rest. */
  @media (width >= 600px) and (height < 480px) {
    .counter {
      grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr) minmax(344px, 1fr);
    }
    .panel {
      grid-area: 1 / 2 / -1;
    }
  }
  @keyframes arrive {
    from {
      background: color-mix(in srgb, transparent, var(--accent) 30%);
    }
  }
</style>
