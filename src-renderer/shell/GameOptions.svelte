<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { GameSummary } from '../../src-main/bridge.ts';
  import { ask } from '../app/bridge.ts';
  import { attempt } from '../app/faults.ts';
  import { say } from '../app/language.ts';
  import { common } from '../app/words.ts';
  import { exportRecord } from '../play/export.ts';
  import { historyOf } from '../play/saves.ts';
  import SaveOptions from '../ui/SaveOptions.svelte';
  import { titleOf } from './summary.ts';

  const { summary }: { summary: GameSummary } = $props();
  const { id, damaged } = $derived(summary);
  const title = $derived(titleOf(summary));

  async function exportGame(): Promise<void> {
    const saved = await ask('loadGame', id);
    await exportRecord({ match: historyOf(saved).match, title }, saved);
  }

  async function remove(): Promise<() => Promise<unknown>> {
    const removed = id;
    await ask('deleteGame', removed);
    return () => ask('restoreGame', removed);
  }
</script>

<SaveOptions
  {title}
  rename={damaged ? null : (typed) => ask('renameGame', id, typed)}
  {remove}
  others={[{ label: say(common.export), icon: Download, disabled: damaged, run: () => attempt(exportGame) }]}
/>
