<script lang="ts">
  import type { Player } from '#worker/protocol/players.ts';
  import { say } from '#renderer/app/language.ts';
  import { runningScore, writeScore, type Result } from './results.ts';
  import { roster } from './roster.svelte.ts';
  import { playerWords } from './words.ts';

  interface Props {
    results: readonly Result[];
    gameId: string;
    pair: readonly Player[];
  }

  const { results, gameId, pair }: Props = $props();
  const points = $derived(
    runningScore(
      results,
      gameId,
      pair.map(({ key }) => key),
    ),
  );
  const written = $derived(points.map(writeScore).join(' : '));
</script>

{#if points.some(Boolean)}
  <p data-testid="running-score" title={say(playerWords.runningScore)}>
    <span class="truncated">{roster.labelOf(pair[0])}</span>
    <b>{written}</b>
    <span class="truncated">{roster.labelOf(pair[1])}</span>
  </p>
{/if}

<style>
  p {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.8em;
    font-weight: 550;
  }
  span:first-child {
    text-align: right;
  }
  b {
    color: var(--accent);
    font: 700 1.5em / 1.2 var(--font-display);
  }
</style>
