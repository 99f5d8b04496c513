<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { untrack } from 'svelte';
  import { say } from '#renderer/app/language.ts';
  import Spotlight from '#renderer/play/frame/Spotlight.svelte';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { TutorialGuide } from './guide.svelte.ts';
  import { isTask } from './tutorial.ts';
  import { tutorialWords as words } from './words.ts';

  const { session, guide, onrestart }: { session: GameSession; guide: TutorialGuide; onrestart: () => void } =
    $props();
  const { steps } = $derived(guide.tutorial);

  /** A step tells of the dice and the reply before it, so it waits until they have been shown. */
  let index = $state(untrack(() => guide.index));
  $effect.pre(() => {
    if (guide.step && (session.flow.canAct || session.flow.isSettled)) index = guide.index;
  });
  const step = $derived(steps[index]);

  const targets = $derived.by(() => {
    if (!session.flow.isSettled) return [];
    if (guide.isStuck) return ['tutorial-restart'];
    // Ending a turn may bring up a question.
    return guide.targets.includes('end-turn') ? [...guide.targets, 'confirm'] : guide.targets;
  });
</script>

<section aria-label={say(words.tutorial)} data-testid="tutorial" data-step={index}>
  <GraduationCap size={26} aria-hidden="true" />
  <div role="status">
    <p class="caption">{say(words.step, { step: index + 1, steps: steps.length })}</p>
    <p>{say(guide.isStuck ? words.stuck : step.text)}</p>
  </div>
  <div class="buttons">
    {#if guide.isStuck}
      <Button kind="primary" data-testid="tutorial-restart" onclick={onrestart}>{say(words.goBack)}</Button>
    {:else if isTask(step)}
      <Button size="small" data-testid="tutorial-restart" onclick={onrestart}>
        {say(words.restartStep)}
      </Button>
    {:else}
      <Button
        kind="primary"
        data-testid="tutorial-next"
        onclick={() => guide.next()}
        {@attach (next) => next.focus()}
      >
        {say(index + 1 < steps.length ? words.next : words.finish)}
      </Button>
    {/if}
    <Button kind="quiet" size="small" onclick={() => guide.skip()}>{say(words.skip)}</Button>
  </div>
</section>

{#if targets.length > 0}{#key targets}<Spotlight {session} {targets} />{/key}{/if}

<style>
  section {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 14px;
    min-height: 88px;
    padding: 6px 12px 6px 16px;
    border-top: 2px solid var(--hint);
    background: color-mix(in srgb, var(--surface), var(--hint) 8%);
    line-height: 1.35;
  }
  section > :global(svg) {
    color: var(--hint);
  }
  .buttons {
    display: grid;
    gap: 4px;
  }
</style>
