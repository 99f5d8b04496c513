<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import X from '@lucide/svelte/icons/x';
  import type { Hint, HintStep } from '#worker/protocol/coach.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Spotlight from '../frame/Spotlight.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import CoachCard from './CoachCard.svelte';
  import { coachWords } from './words.ts';

  const { session, hint }: { session: GameSession; hint: Hint & { left: readonly HintStep[] } } = $props();
  const { hints } = $derived(session);
  const { concern, piece, steps, left } = $derived(hint);
  const done = $derived(steps.length - left.length);

  const keepInSight = (item: HTMLElement): void => item.scrollIntoView({ block: 'nearest' });
</script>

<CoachCard icon={Lightbulb} tone="hint" testId="hint">
  {#if done === 0}<p>{say(concern)}</p>{/if}
  {#if hints.stage === 'piece' && piece}
    <p>{say(piece.text)}</p>
    <Spotlight {session} targets={[piece.thing]} />
  {:else if hints.stage === 'steps'}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <ol tabindex="0">
      {#each steps as { reason }, index (index)}
        <li
          class={{ muted: index < done }}
          aria-current={index === done && 'step'}
          {@attach index === done && keepInSight}
        >
          {say(reason)}
        </li>
      {/each}
    </ol>
  {/if}
  {#snippet buttons()}
    {#if hints.stage !== 'steps'}
      <Button size="small" shortcut="H" data-testid="hint-more" onclick={() => hints.showMore()}>
        {say(hints.stage === 'concern' && piece ? coachWords.whichPiece : coachWords.showSteps)}
      </Button>
    {:else}
      <Button size="small" shortcut="H" data-testid="hint-step" onclick={() => session.playHint(1)}>
        {say(steps.length === 1 ? coachWords.playHint : coachWords.playStep, { step: done + 1 })}
      </Button>
      {#if done + 1 < steps.length}
        <Button size="small" data-testid="hint-all" onclick={() => session.playHint(steps.length)}>
          {say(coachWords.playAll)}
        </Button>
      {/if}
    {/if}
    <Button
      kind="quiet"
      size="small"
      icon={X}
      label={say(coachWords.hideHint)}
      style="margin-left: auto"
      onclick={() => hints.hide()}
    />
  {/snippet}
</CoachCard>

<style>
  ol {
    display: grid;
    gap: 4px;
    max-height: 26vh;
    padding: 0 4px 0 26px;
    margin-left: -28px;
    overflow-y: auto;
    list-style: decimal;
  }
  [aria-current='step'] {
    font-weight: 600;
  }
</style>
