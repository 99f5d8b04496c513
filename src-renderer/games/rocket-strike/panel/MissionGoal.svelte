<script lang="ts">
  import type { State } from '#worker/games/rocket-strike/rules/state.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { icons } from '../art/icons.ts';
  import { describeGoal, goalWords } from '../words/goals.ts';

  const { view }: { view: State } = $props();
</script>

{#if view.setup.goal}
  <p data-testid="goal" title={say(goalWords.title)}>
    <icons.finish aria-hidden="true" />
    <span class="spoken-only">{say(goalWords.title)}</span>
    {tell(describeGoal(view, view.setup.goal))}
  </p>
{/if}

<style>
  p {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 8px;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--cargo);
    color: var(--on-cargo);
    font-size: 12.5px;
    font-weight: 650;
    line-height: 1.3;
  }
</style>
