<script lang="ts">
  import { engagementOf, type Engagement } from '#renderer/campaign/journey.ts';
  import BattleTable from '#renderer/campaign/MissionScreen.svelte';
  import { frontFor } from '#renderer/games/registry.ts';
  import { ownerOfBorrowedSecrets } from '#renderer/play/borrowed-secrets.ts';
  import Handover from '#renderer/play/frame/Handover.svelte';
  import OpenTable from '#renderer/play/frame/SessionScreen.svelte';
  import { gameAt } from '#renderer/play/open.ts';
  import { historyOf } from '#renderer/play/saves.ts';
  import { Table } from '#renderer/play/session/game-session.svelte.ts';
  import { playWords } from '#renderer/play/words.ts';
  import { STEP_EXTRA } from '#renderer/tutorial/lesson.svelte.ts';
  import TutorialTable from '#renderer/tutorial/TutorialScreen.svelte';
  import Failure from '#renderer/ui/Failure.svelte';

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
