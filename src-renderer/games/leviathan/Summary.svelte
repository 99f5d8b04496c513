<script lang="ts">
  import { isWon } from '#worker/games/leviathan/rules/goals.ts';
  import { describeError } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import type { LeviathanSession } from './input/controller.svelte.ts';
  import { keyOf, offerResult } from './setup/best-results.ts';
  import BestResult from './setup/BestResult.svelte';
  import { words } from './words/words.ts';

  const { session }: { session: LeviathanSession } = $props();
  const key = $derived(keyOf(session.setup));

  async function keepResult(): Promise<boolean> {
    const { view, setup, seed, isOwnPlay } = session;
    return isWon(view) && isOwnPlay && offerResult(setup, { turns: view.turn, seed: String(seed) });
  }
</script>

{#if session.isFreePlay && key !== null}
  {#await keepResult() then isBest}
    {#if isBest}<p class="best">{say(words.newBest)}</p>{/if}
    {#if isWon(session.view) && !session.isOwnPlay}<p class="muted">{say(words.notOwnPlay)}</p>{/if}
    <BestResult {key} />
  {:catch error}
    <p role="alert">{describeError(error)}</p>
  {/await}
{/if}

<style>
  .best {
    color: var(--good);
    font-weight: 600;
  }
</style>
