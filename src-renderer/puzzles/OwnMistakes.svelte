<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import type { ReviewedGame } from './own-mistakes.ts';
  import PuzzleTile from './PuzzleTile.svelte';
  import { puzzleWords as words } from './words.ts';

  const { games, solved }: { games: readonly ReviewedGame[]; solved: ReadonlySet<string> } = $props();
</script>

<section class="card" data-testid="own-mistakes">
  <h2 class="caption">{say(words.own)}</h2>
  {#each games as { id, game, title, keys } (id)}
    <div role="group" aria-label={title} data-game={game}>
      <p class="truncated">{title}</p>
      {#each keys as key, index (key)}
        {const isSolved = $derived(solved.has(key))}
        <PuzzleTile
          number={index + 1}
          {isSolved}
          label={say(words.spoken, { number: index + 1, idea: title, isSolved })}
          onclick={() => router.go('practice', id, index + 1)}
        />
      {/each}
    </div>
  {:else}
    <p class="muted">{say(words.noOwn)}</p>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 14px 16px 16px;
    font-size: 13px;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }
  div p {
    width: 100%;
  }
</style>
