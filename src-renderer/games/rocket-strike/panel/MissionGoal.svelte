<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { describeObjective } from '#worker/games/rocket-strike/campaign/objective.ts';
  import { BLUE } from '#worker/games/rocket-strike/rules/range/range.ts';
  import type { State } from '#worker/games/rocket-strike/rules/state.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { icons } from '../art/icons.ts';
  import { describeGoal, goalWords } from '../words/goals.ts';

  /** The goal is Red's, so Blue is told what it must do about it. */
  const { view, viewer }: { view: State; viewer: Seat } = $props();
  const title = $derived(say(viewer === BLUE ? goalWords.blueTitle : goalWords.title));
</script>

{#if view.setup.goal}
  <p data-testid="goal" {title}>
    <icons.finish aria-hidden="true" />
    <span class="spoken-only">{title}</span>
    {tell(viewer === BLUE ? describeObjective(view.setup, BLUE) : describeGoal(view, view.setup.goal))}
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
