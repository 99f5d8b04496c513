<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { tick } from 'svelte';
  import type { Deleted } from '#worker/protocol/bridge.ts';
  import { ask, changeLibrary } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import { savesWords as words } from '../saves-words.ts';
  import { rowOf, type DeletedRow } from './deleted.ts';

  let deleted: readonly Deleted[] | null = $state.raw(null);
  let list: HTMLElement | undefined = $state();
  const rows = $derived.by(() => deleted?.map((item) => ({ ...rowOf(item), daysLeft: item.daysLeft })));

  /** If the row that had the focus leaves, the one in its place takes it. */
  async function show(latest: readonly Deleted[]): Promise<void> {
    const buttons = (): HTMLElement[] => [...(list?.querySelectorAll('button') ?? [])];
    const focused = buttons().findIndex((button) => button === document.activeElement);
    deleted = latest;
    await tick();
    if (list && document.activeElement === document.body)
      buttons()[Math.min(focused, latest.length - 1)]?.focus();
  }

  async function bringBack({ title, restore }: DeletedRow): Promise<void> {
    await changeLibrary(restore());
    toasts.show({ text: say(words.isBack, { title }) });
  }

  $effect(() => void attempt(() => ask('listDeleted').then(show)));
</script>

<Page title={say(words.recentlyDeleted)} back={['library']}>
  <div class="column">
    <p class="muted">{say(words.deletedNote)}</p>
    {#if rows?.length}
      <ul class="card" role="list" bind:this={list}>
        {#each rows as row (row.key)}
          <li data-game={row.game} data-testid="deleted">
            <div>
              <p class="title truncated">{row.title}</p>
              <p class="muted">{row.details.join(' · ')}</p>
            </div>
            <span class="muted">{say(words.daysLeft, { days: row.daysLeft })}</span>
            <Button
              size="small"
              icon={Undo}
              aria-label={say(words.restoreNamed, { title: row.title })}
              onclick={() => attempt(() => bringBack(row))}
            >
              {say(words.restore)}
            </Button>
          </li>
        {/each}
      </ul>
    {:else if rows}
      <p class="empty muted">{say(words.nothingDeleted)}</p>
    {/if}
  </div>
</Page>

<style>
  .column {
    display: grid;
    grid-template-columns: minmax(0, 900px);
    justify-content: center;
    gap: 12px;
    margin-top: 12px;
  }
  ul {
    overflow: hidden;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 20px;
    padding: 10px 16px;
    border-left: 4px solid var(--accent);
    font-size: 13px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .title {
    font: 700 19px / 1.35 var(--font-display);
  }
  .empty {
    margin-top: 20vh;
    font-size: 15px;
    text-align: center;
  }
</style>
