<script lang="ts">
  import { engagementOf, type Engagement } from '#renderer/campaign/journey.ts';
  import MissionScreen from '#renderer/campaign/MissionScreen.svelte';
  import { uiFor } from '#renderer/games/registry.ts';
  import { ownerOfBorrowedSecrets } from '#renderer/play/borrowed-secrets.ts';
  import Handover from '#renderer/play/frame/Handover.svelte';
  import SessionScreen from '#renderer/play/frame/SessionScreen.svelte';
  import { gameAt } from '#renderer/play/open.ts';
  import { historyOf } from '#renderer/play/saves.ts';
  import { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import { playWords } from '#renderer/play/words.ts';
  import { STEP_EXTRA } from '#renderer/tutorial/guide.svelte.ts';
  import TutorialScreen from '#renderer/tutorial/TutorialScreen.svelte';
  import Failure from '#renderer/ui/Failure.svelte';
  import { singleMissionOf } from '#renderer/workshop/play.ts';
  import SingleMissionScreen from '#renderer/workshop/SingleMissionScreen.svelte';

  const { path }: { path: readonly string[] } = $props();
  let isOwnerPresent = $state(false);

  async function open(address: string): Promise<{ session: GameSession; engagement: Engagement | null }> {
    const saved = await gameAt(address);
    const history = historyOf(saved);
    const engagement = await engagementOf(saved, path[1]);
    return { session: new GameSession(uiFor(history.match.game), saved, history), engagement };
  }
</script>

{#await open(path[0]) then { session, engagement }}
  {const owner = $derived(ownerOfBorrowedSecrets(session.game, session.stored.saved))}
  {const campaign = $derived(singleMissionOf(session.ui, session.stored.saved))}
  {#if owner !== null && !isOwnerPresent}
    <Handover
      ui={session.ui}
      seats={session.stored.seats}
      seat={owner}
      turn={session.match.turn}
      text={playWords.handOverBranch}
      onconfirm={() => (isOwnerPresent = true)}
    />
  {:else if engagement}
    <MissionScreen {session} {engagement} />
  {:else if campaign}
    <SingleMissionScreen {session} {campaign} />
  {:else if session.ui.tutorial && STEP_EXTRA in session.stored.saved.extras}
    <TutorialScreen {session} tutorial={session.ui.tutorial} />
  {:else}
    <SessionScreen {session} />
  {/if}
{:catch error}
  <Failure title={playWords.cannotOpen} {error} />
{/await}
