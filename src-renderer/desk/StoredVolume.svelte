<script lang="ts">
  import { ask } from '#renderer/app/bridge.ts';
  import { describeError } from '#renderer/app/faults.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Page from '#renderer/ui/Page.svelte';
  import type { Desk } from './desk.ts';
  import { OpenBook } from './open-book.svelte.ts';
  import OpenVolume from './OpenVolume.svelte';
  import { volumeOf } from './storage.ts';
  import { deskWords } from './words.ts';

  const { desk, key }: { desk: Desk; key: string } = $props();
</script>

{#snippet refusal(reason: string)}
  <Page title={say(deskWords.cannotOpen)} back={['desk']}>
    <p class="card" role="alert" data-testid="failure">{reason}</p>
  </Page>
{/snippet}

{#await ask('readDocument', desk.kind, key) then stored}
  {const volume = $derived(stored && volumeOf(desk, stored))}
  {#if !volume}
    {@render refusal(say(deskWords.missing))}
  {:else if 'unreadable' in volume}
    {@render refusal(tell(volume.unreadable))}
  {:else}
    <OpenVolume {desk} openBook={new OpenBook(desk, volume)} />
  {/if}
{:catch error}
  {@render refusal(describeError(error))}
{/await}

<style>
  p {
    padding: 20px;
  }
</style>
