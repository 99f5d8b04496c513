<script lang="ts">
  import { ask } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import type { Desk } from './desk.ts';
  import { OpenBook } from './open-book.svelte.ts';
  import { desks } from './registry.ts';
  import { volumeOf } from './storage.ts';
  import { gamesUnderWay } from './under-way.svelte.ts';

  /** Keeps time for the games under way that are not on screen, and keeps the display awake for any. */
  const isRunning = $derived(gamesUnderWay().some((live) => live.isRunning));

  async function openBooksOf(desk: Desk, [route, , openKey]: readonly string[]): Promise<OpenBook[]> {
    return (await ask('listDocuments', desk.kind)).flatMap((document) => {
      const volume = volumeOf(desk, document);
      if ('unreadable' in volume || (route === 'desk' && volume.key === openKey)) return [];
      return desk.timekeeper?.isUnderWay(volume.book, Date.now()) ? [new OpenBook(desk, volume)] : [];
    });
  }

  $effect(() => void attempt(() => ask('keepAwake', isRunning)));
</script>

<!-- Read afresh at each change of screen, so that a book is never open twice, or stale. -->
{#key router.path}
  {#each desks as desk (desk.game)}
    {#if desk.timekeeper}
      {#await openBooksOf(desk, router.path) then openBooks}
        {#each openBooks as openBook (openBook)}<desk.timekeeper.Watch {openBook} />{/each}
      {:catch}
        <!-- The screens that list the saves say why they cannot be read. -->
      {/await}
    {/if}
  {/each}
{/key}
