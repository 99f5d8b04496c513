<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { GameSummary } from '../../src-main/bridge.ts';
  import { ask } from '../app/bridge.ts';
  import { attempt } from '../app/faults.ts';
  import { say, sayTime } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import { common } from '../app/words.ts';
  import { exportRecord } from '../play/export.ts';
  import { historyOf } from '../play/saves.ts';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import RenameDialog from './RenameDialog.svelte';
  import { describeSummary, titleOf } from './summary.ts';
  import Thumbnail from './Thumbnail.svelte';
  import { shellWords } from './words.ts';

  const { summary, onchange }: { summary: GameSummary; onchange: () => Promise<void> } = $props();
  const { id, damaged } = $derived(summary);
  const title = $derived(titleOf(summary));
  let renaming = $state(false);

  function change(work: () => Promise<unknown>): void {
    void attempt(() => work().then(onchange));
  }

  async function exportGame(): Promise<void> {
    await exportRecord({ match: historyOf(await ask('loadGame', id)).match, title });
  }

  async function remove(gameId: number): Promise<void> {
    const text = say(shellWords.deleted, { title });
    await ask('deleteGame', gameId);
    toasts.show({
      text,
      action: { label: say(common.undo), run: () => change(() => ask('restoreGame', gameId)) },
    });
  }

  const items: MenuItem[] = $derived([
    { label: say(shellWords.rename), icon: Pencil, disabled: damaged, run: () => (renaming = true) },
    { label: say(common.export), icon: Download, disabled: damaged, run: () => attempt(exportGame) },
    { label: say(shellWords.delete), icon: Trash, run: () => change(() => remove(id)) },
  ]);
</script>

<div class="saved card" data-game={summary.game} data-testid="saved-game">
  <button class="open" type="button" onclick={() => router.go('play', id)}>
    <Thumbnail {id} />
    <span class="title truncated">{title}</span>
    <span class="muted truncated">{describeSummary(summary)}</span>
    <span class="muted time" data-testid="played-at">{sayTime(summary.playedAt)}</span>
  </button>
  <div class="options"><Menu label={say(shellWords.optionsFor, { title })} {items} /></div>
</div>

{#if renaming}
  <RenameDialog
    {title}
    onrename={(typed) => change(() => ask('renameGame', id, typed))}
    onclose={() => (renaming = false)}
  />
{/if}

<style>
  .saved {
    position: relative;
    overflow: hidden;
  }
  .saved:hover {
    border-color: var(--accent);
  }
  .open {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding-bottom: 10px;
    border-radius: inherit;
    outline-offset: -2px;
    font-size: 13px;
    text-align: left;
  }
  span {
    padding: 0 14px;
  }
  .title {
    margin: 8px 30px 0 0;
    font: 700 19px / 1.35 var(--font-display);
  }
  .time {
    font-size: 12px;
  }
  .options {
    position: absolute;
    right: 6px;
    bottom: 44px;
  }
</style>
