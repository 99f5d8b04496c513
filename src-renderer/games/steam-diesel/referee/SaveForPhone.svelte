<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import type { SupplyLedger } from '#worker/games/steam-diesel/referee/ledger.ts';
  import { ask, BridgeError } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import type { OpenBook } from '#renderer/desk/open-book.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import { PAGE_FILE, withGame } from './phone/page-file.ts';
  import { textOf } from './phone/stored-text.ts';
  import { words } from './words.ts';

  /** Saves the counter for a phone, with the open ledger's game in it if there is one. */
  const { openBook }: { openBook?: OpenBook<SupplyLedger> } = $props();

  async function save(): Promise<void> {
    const response = await fetch(PAGE_FILE);
    if (!response.ok) throw new BridgeError({ kind: 'missing', detail: PAGE_FILE });
    let page = await response.text();
    if (openBook) {
      const { key, title, book } = openBook;
      page = withGame(page, textOf({ key, title, createdAt: Date.now(), book }));
    }
    if (await ask('saveWebPage', openBook?.title ?? say(words.counter), page))
      toasts.show({ text: say(words.pageSaved) });
  }
</script>

{#if openBook}
  <Button kind="quiet" icon={Smartphone} label={say(words.carryToPhone)} onclick={() => attempt(save)} />
{:else}
  <Button icon={Smartphone} onclick={() => attempt(save)}>{say(words.saveForPhone)}</Button>
{/if}
