<script lang="ts">
  import { frontFor } from '../games/registry.ts';
  import { gameAt } from '../play/open.ts';
  import OpenTable from '../play/OpenTable.svelte';
  import { historyOf } from '../play/saves.ts';
  import { Table } from '../play/table.svelte.ts';
  import { playWords } from '../play/words.ts';
  import Failure from './Failure.svelte';

  const { path }: { path: readonly string[] } = $props();

  async function open(address: string): Promise<Table> {
    const saved = await gameAt(address);
    const history = historyOf(saved);
    return new Table(frontFor(history.match.game), saved, history);
  }
</script>

{#await open(path[0]) then table}
  <OpenTable {table} />
{:catch error}
  <Failure title={playWords.cannotOpen} {error} />
{/await}
