<script lang="ts">
  import { describeError } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { words } from '../words/words.ts';
  import { readBest } from './best-results.ts';

  const { key }: { key: string } = $props();
</script>

<p data-testid="best-result">
  <span class="muted">{say(words.bestResult)}</span>
  {#await readBest(key) then best}
    {#if best}
      <b>{say(words.wonIn, { turns: best.turns })}</b>
      <small class="muted">{say(words.seedIs, { seed: best.seed })}</small>
    {:else}{say(words.notWon)}{/if}
  {:catch error}{describeError(error)}{/await}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 10px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--backdrop);
  }
  small {
    user-select: text;
  }
</style>
