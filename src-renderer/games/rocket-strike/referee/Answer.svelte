<script lang="ts">
  import { fly } from 'svelte/transition';
  import { outcomesOf, type EntryResult } from '#worker/games/rocket-strike/referee/replay.ts';
  import { settings } from '#renderer/app/settings.svelte.ts';
  import SideName from '#renderer/desk/SideName.svelte';
  import type { EventSession } from './event-session.svelte.ts';
  import StrikeButton from './StrikeButton.svelte';
  import { narrate } from './words/narration.ts';
  import { readOut } from './words/read-out.ts';

  const ARRIVAL_MILLISECONDS = 220;

  /** What came of the last entry, large enough to read out over a radio. */
  const { session }: { session: EventSession } = $props();
  const outcome = $derived(outcomesOf(session.timeline).findLast(({ deed }) => deed.kind !== 'jump'));

  const spoken = $derived.by(() => {
    const told = outcome && narrate(outcome, session.plan);
    return told && [told.what, ...told.results].join('. ');
  });

  function isSuccess({ events }: EntryResult): boolean {
    return events.some((event) =>
      'impacts' in event ? event.impacts.some(({ hit }) => hit) : 'disabled' in event && event.disabled,
    );
  }
</script>

<section class="card" data-testid="answer">
  {#if outcome}
    {const { side, what, results } = $derived(readOut(outcome, session))}
    {const [verdict, ...details] = $derived(results.length > 0 ? results : [what])}
    <header>
      {#if side !== null}<SideName {side} name={session.plan.names[side]} least={0.8} />{/if}
      <span class="what">{results.length > 0 ? what : ''}</span>
      <StrikeButton {session} {outcome} />
    </header>
    {#key outcome.index}
      <p
        class={['verdict', { success: isSuccess(outcome) }]}
        style:--length={verdict.length}
        data-testid="verdict"
        in:fly={{ y: 12, duration: ARRIVAL_MILLISECONDS * settings.tempo }}
      >
        {verdict}
      </p>
    {/key}
    <p class="details">{details.join(' · ')}</p>
  {/if}
  <!-- Spoken as it was entered, since a countdown would be read out every second. -->
  <p class="spoken-only" aria-live="polite">{spoken}</p>
</section>

<style>
  section {
    position: relative;
    container-type: size;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 8px 10px 14px 16px;
    overflow: hidden;
    background: var(--raised);
  }
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 16px;
    font-weight: 600;
  }
  .what {
    flex: 1 0 auto;
    max-width: 55%;
    margin-right: auto;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .verdict {
    align-self: center;
    /* As large as fits on one line, and a long one wraps. */
    font-size: clamp(20px, 150cqw / var(--length), 48cqh);
    font-weight: 750;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .success {
    color: var(--good);
  }
  .details {
    min-height: 1.45em;
    font-size: 17px;
    text-align: center;
  }
</style>
