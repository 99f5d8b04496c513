<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import { stateNames } from '#renderer/games/rocket-strike/words/grid.ts';
  import CellMark from './CellMark.svelte';

  const SHOWN = ['hit', 'miss', 'found', 'empty', 'asked', 'ruledOut'] as const;
</script>

<ul role="list">
  {#each SHOWN as state (state)}
    <li>
      <svg viewBox="-12 -12 24 24" aria-hidden="true"><CellMark {state} /></svg>
      {say(stateNames[state])}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 4px;
    margin-top: 8px;
    font-size: 12.5px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  svg {
    --pen: var(--phosphor);
    width: 22px;
    border-radius: 3px;
    background: var(--scope);
  }
</style>
