<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { GameSummary } from '#worker/protocol/bridge.ts';
  import { ask } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import { exportRecord } from '#renderer/play/export.ts';
  import { historyOf } from '#renderer/play/saves.ts';
  import SaveOptions from '#renderer/ui/SaveOptions.svelte';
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
