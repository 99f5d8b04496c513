<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import SessionScreen from '#renderer/play/frame/SessionScreen.svelte';
  import { seatWords } from '#renderer/play/seats.ts';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { TutorialGuide } from './guide.svelte.ts';
  import { GENTLEST_LEVEL, startGentlestGame } from './start.ts';
  import StepStrip from './StepStrip.svelte';
  import type { Tutorial } from './tutorial.ts';
  import { tutorialWords } from './words.ts';

  const { session, tutorial }: { session: GameSession; tutorial: Tutorial } = $props();
  const guide = untrack(() => (session.hooks = new TutorialGuide(session, tutorial)));

  /** The screen is made anew with each, to drop whatever was selected or set in it. */
  let restarts = $state(0);

  function restartStep(): void {
    guide.restartStep();
    restarts++;
  }
</script>

{#snippet strip()}
  {#if guide.step}
    <StepStrip {session} {guide} onrestart={restartStep} />
  {:else}
    <div data-testid="tutorial-over">
      <p class="muted">{say(session.screen.outcome ? tutorialWords.finished : tutorialWords.over)}</p>
      {@render onward()}
    </div>
  {/if}
{/snippet}

{#snippet onward()}
  <Button kind="primary" data-testid="real-game" onclick={() => attempt(() => startGentlestGame(session.ui))}>
    {say(tutorialWords.realGame, { level: seatWords[GENTLEST_LEVEL] })}
  </Button>
{/snippet}

{#key restarts}<SessionScreen {session} slots={{ strip, onward }} />{/key}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 12px 6px 16px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
