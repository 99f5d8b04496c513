<script lang="ts">
  import { isWon } from '#worker/games/leviathan/rules/goals.ts';
  import { difficultyOf } from '#worker/games/leviathan/rules/setup.ts';
  import { describeError } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import type { LeviathanSession } from './input/controller.svelte.ts';
  import { offerResult } from './setup/best-results.ts';
  import BestResults from './setup/BestResults.svelte';
  import { words } from './words/words.ts';

  const { session }: { session: LeviathanSession } = $props();

  async function keepResult(): Promise<boolean> {
    const { view, setup, seed, isOwnPlay } = session;
    return isWon(view) && isOwnPlay && offerResult(setup, { turns: view.turn, seed: String(seed) });
  }
</script>

{#if session.isFreePlay && difficultyOf(session.setup) !== null}
  {#await keepResult() then isBest}
    {#if isBest}<p class="best">{say(words.newBest)}</p>{/if}
    {#if isWon(session.view) && !session.isOwnPlay}<p class="muted">{say(words.notOwnPlay)}</p>{/if}
    <BestResults siege={session.setup.siege > 0} />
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
