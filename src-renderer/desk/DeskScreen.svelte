<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import Page from '#renderer/ui/Page.svelte';
  import NewVolume from './NewVolume.svelte';
  import { deskOf, desks } from './registry.ts';
  import Shelf from './Shelf.svelte';
  import StoredVolume from './StoredVolume.svelte';
  import { deskWords } from './words.ts';

  /** Nothing for the shelves, a game for its set-up, or a game and the key of a stored book. */
  const { path }: { path: readonly string[] } = $props();
  const [game, key] = $derived(path);
  const desk = $derived(deskOf(game));
</script>

{#if desk && key}
  <StoredVolume {desk} {key} />
{:else if desk}
  <NewVolume {desk} />
{:else}
  <Page title={say(deskWords.desk)}>
    <div class="shelves">
      {#each desks as listed (listed.game)}<Shelf desk={listed} />{/each}
    </div>
  </Page>
{/if}

<style>
  .shelves {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 20px;
    max-width: 1400px;
    height: 100%;
    margin: auto;
  }
</style>
