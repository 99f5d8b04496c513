<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { gamesUnderWay } from './under-way.svelte.ts';
  import { deskWords } from './words.ts';

  const games = $derived(gamesUnderWay());
</script>

{#if games.length > 0}
  <ul role="list" aria-label={say(deskWords.desk)}>
    {#each games as { game, key, title, standing, warning }, index (index)}
      <li data-game={game}>
        <button
          type="button"
          class={['card', { warned: warning }]}
          data-testid="under-way"
          onclick={() => router.go('desk', game, key)}
        >
          <span class="title">{title}</span>
          <span>{standing}</span>
          {#if warning}<span class="warning">{warning}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    width: 400px;
    overflow: auto;
  }
  li {
    display: grid;
  }
  button {
    display: grid;
    align-content: center;
    padding: 4px 18px;
    border-color: var(--accent);
    outline-offset: -2px;
    font-variant-numeric: tabular-nums;
    text-align: left;
    overflow-wrap: anywhere;
  }
  button:hover {
    background: var(--raised);
  }
  .title {
    font: 700 20px / 1.15 var(--font-display);
  }
  .warned {
    border-color: var(--warning);
  }
  .warning {
    color: var(--warning);
    font-weight: 650;
  }
</style>
