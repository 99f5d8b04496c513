<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { GameSummary } from '../../src-main/bridge.ts';
  import { ask } from '../app/bridge.ts';
  import { attempt } from '../app/faults.ts';
  import { say } from '../app/language.ts';
  import { common } from '../app/words.ts';
  import { exportRecord } from '../play/export.ts';
  import { historyOf } from '../play/saves.ts';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import RenameDialog from '../ui/RenameDialog.svelte';
  import { titleOf } from './summary.ts';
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
    { label: say(common.rename), icon: Pencil, disabled: damaged, run: () => (renaming = true) },
    { label: say(common.export), icon: Download, disabled: damaged, run: () => attempt(exportGame) },
    { label: say(shellWords.delete), icon: Trash, run: () => change(() => remove(id)) },
  ]);
</script>

<Menu label={say(shellWords.optionsFor, { title })} {items} />

{#if renaming}
  <RenameDialog
    {title}
    onrename={(typed) => change(() => ask('renameGame', id, typed))}
    onclose={() => (renaming = false)}
  />
{/if}
