<script lang="ts">
  import { accountsOf, whyNotEnter } from '#worker/games/steam-diesel/referee/accounts.ts';
  import {
    withCursorMoved,
    withEntry,
    type Entry,
    type SupplyLedger,
  } from '#worker/games/steam-diesel/referee/ledger.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { playSound } from '#renderer/app/sound.ts';
  import UndoRedo from '#renderer/app/UndoRedo.svelte';
  import BookPage from '#renderer/desk/BookPage.svelte';
  import type { OpenBook } from '#renderer/desk/open-book.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import MoveForm from './MoveForm.svelte';
  import Postings from './Postings.svelte';
  import SaveForPhone from './SaveForPhone.svelte';
  import Sites from './Sites.svelte';
  import Stocks from './Stocks.svelte';
  import { words } from './words.ts';

  const { openBook }: { openBook: OpenBook<SupplyLedger> } = $props();
  const { names, cursor, entries } = $derived(openBook.book);
  const accounts = $derived(accountsOf(openBook.book));
  let form: { reset(): void } | undefined = $state();

  /** Judged when its turn to be committed comes, so that two quick clicks cannot spend the same fuel. */
  function enter(entry: Entry): void {
    void openBook.change((ledger) => {
      const refusal = whyNotEnter(accountsOf(ledger), entry);
      playSound(refusal ? 'bad' : 'place');
      if (refusal) toasts.show({ text: tell(refusal), tone: 'error' });
      return refusal ? ledger : withEntry(ledger, entry);
    });
  }

  function endTurn(): void {
    enter({ kind: 'end' });
    form?.reset();
  }

  function moveCursor(step: -1 | 1): void {
    void openBook.change((ledger) => {
      const moved = withCursorMoved(ledger, step);
      if (accountsOf(moved).actor !== accountsOf(ledger).actor) form?.reset();
      return moved;
    });
  }

  useShortcuts([{ keys: ['E'], label: words.endTurn, once: true, run: endTurn }]);
</script>

<BookPage {openBook}>
  {#snippet tools()}
    <p class="status" role="status" data-testid="ledger-turn">
      {say(words.turnOf, { turn: accounts.turn, name: names[accounts.actor] })}
    </p>
    <UndoRedo
      undo={() => moveCursor(-1)}
      redo={() => moveCursor(1)}
      canUndo={cursor > 0}
      canRedo={cursor < entries.length}
    />
    <SaveForPhone {openBook} />
  {/snippet}
  <div class="ledger">
    <div class="books">
      {#each names as name, seat (seat)}<Stocks {accounts} {seat} {name} />{/each}
      <div class="wide"><Sites {accounts} {names} oncapture={enter} /></div>
      <div class="wide"><MoveForm bind:this={form} {accounts} onpay={enter} /></div>
    </div>
    <aside>
      <Postings postings={accounts.postings} {names} />
      <Button size="large" shortcut="E" onclick={endTurn}>{say(words.endTurn)}</Button>
    </aside>
  </div>
</BookPage>

<style>
  .status {
    max-width: 40%;
    margin-right: 8px;
    font-size: 16px;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .ledger {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(330px, 27%, 460px);
    gap: 12px;
    height: 100%;
  }
  .books {
    display: grid;
    grid-template: 1fr 1.4fr 2fr / repeat(2, minmax(0, 1fr));
    gap: 12px;
  }
  .wide {
    display: grid;
    grid-column: span 2;
  }
  aside {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 12px;
  }
</style>
