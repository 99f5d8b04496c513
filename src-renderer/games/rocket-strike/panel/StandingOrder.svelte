<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { placesTo } from '#worker/games/rocket-strike/rules/board-words.ts';
  import type { Squad } from '#worker/games/rocket-strike/rules/squad.ts';
  import {
    isPost,
    RUN_ENGINES,
    RUN_SHELLS,
    TEND_ROCKET,
  } from '#worker/games/rocket-strike/standing-orders/errands.ts';
  import { isBlocked } from '#worker/games/rocket-strike/standing-orders/index.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { InputController } from '../input/controller.svelte.ts';
  import { screenWords as words } from '../words/screen.ts';

  const CHOICES = [
    { id: 'shells', errand: RUN_SHELLS, name: words.shells, meaning: words.runShells },
    { id: 'engines', errand: RUN_ENGINES, name: words.engines, meaning: words.runEngines },
    { id: 'rocket', errand: TEND_ROCKET, name: words.rocket, meaning: words.tendRocket },
  ];

  const { controller, squad }: { controller: InputController; squad: Squad } = $props();
  const current = $derived(controller.errandOf(squad));
</script>

<h2 class="caption">{say(words.standing)}</h2>
<div class="choices">
  {#each CHOICES as { id, errand, name, meaning } (id)}
    <Button
      size="small"
      title={say(meaning)}
      aria-pressed={errand === current}
      data-thing="errand-{id}"
      data-testid="errand-{id}"
      onclick={() => controller.setErrand(squad, errand === current ? null : errand)}
    >
      {say(name)}
    </Button>
  {/each}
</div>
{#if current !== null}
  {const meaning = $derived(CHOICES.find(({ errand }) => errand === current)?.meaning ?? words.marching)}
  <div class="current" data-testid="errand">
    <p>
      {say(meaning, isPost(current) ? { to: placesTo[current] } : {})}.
      {#if isBlocked(controller.view, squad, current)}<strong>{say(words.blocked)}</strong>{/if}
    </p>
    <Button
      size="small"
      kind="quiet"
      icon={X}
      label={say(words.cancelErrand)}
      onclick={() => controller.setErrand(squad, null)}
    />
  </div>
{/if}

<style>
  h2 {
    margin-bottom: -3px;
  }
  .choices {
    display: grid;
    grid-auto-flow: column;
    gap: 5px;
  }
  .current {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 12.5px;
    line-height: 1.3;
  }
  strong {
    color: var(--warning);
    font-weight: 600;
  }
</style>
