<script lang="ts">
  import BattleTable from '../campaign/BattleTable.svelte';
  import { engagementOf, type Engagement } from '../campaign/journey.ts';
  import { frontFor } from '../games/registry.ts';
  import { ownerOfBorrowedSecrets } from '../play/borrowed-secrets.ts';
  import Handover from '../play/Handover.svelte';
  import { gameAt } from '../play/open.ts';
  import OpenTable from '../play/OpenTable.svelte';
  import { historyOf } from '../play/saves.ts';
  import { Table } from '../play/table.svelte.ts';
  import { playWords } from '../play/words.ts';
  import { STEP_EXTRA } from '../tutorial/lesson.svelte.ts';
  import TutorialTable from '../tutorial/TutorialTable.svelte';
  import Failure from '../ui/Failure.svelte';

  const { path }: { path: readonly string[] } = $props();
  let isOwnerPresent = $state(false);

  async function open(address: string): Promise<{ table: Table; engagement: Engagement | null }> {
    const saved = await gameAt(address);
    const history = historyOf(saved);
    const engagement = await engagementOf(saved, path[1]);
    return { table: new Table(frontFor(history.match.game), saved, history), engagement };
  }
</script>

{#await open(path[0]) then { table, engagement }}
  {const owner = $derived(ownerOfBorrowedSecrets(table.game, table.stored.saved))}
  {#if owner !== null && !isOwnerPresent}
    <Handover
      front={table.front}
      seat={owner}
      turn={table.match.turn}
      text={playWords.handOverBranch}
      onconfirm={() => (isOwnerPresent = true)}
    />
  {:else if engagement}
    <BattleTable {table} {engagement} />
  {:else if table.front.tutorial && STEP_EXTRA in table.stored.saved.extras}
    <TutorialTable {table} tutorial={table.front.tutorial} />
  {:else}
    <OpenTable {table} />
  {/if}
{:catch error}
  <Failure title={playWords.cannotOpen} {error} />
{/await}
