<script lang="ts">
  import { isAlert, type Outcome } from '../../../../src-worker/rules/rocket-strike/desk/replay.ts';
  import { settings } from '../../../app/settings.svelte.ts';
  import SideMark from '../../../desk/SideMark.svelte';
  import { fly } from 'svelte/transition';
  import { narrate } from './narration.ts';
  import type { Session } from './session.svelte.ts';
  import StrikeButton from './StrikeButton.svelte';

  const ARRIVAL_MILLISECONDS = 220;

  /** What came of the last entry, large enough to read out over a radio. */
  const { session }: { session: Session } = $props();
  const outcome = $derived(session.timeline.findLast((line): line is Outcome => !isAlert(line)));

  function isSuccess({ events }: Outcome): boolean {
    return events.some((event) =>
      'impacts' in event ? event.impacts.some(({ hit }) => hit) : 'disabled' in event && event.disabled,
    );
  }
</script>

<section class="card" aria-live="polite" data-testid="answer">
  {#if outcome}
    {const { side, what, results } = $derived(narrate(outcome, session.plan))}
    {const [verdict, ...details] = $derived(results.length > 0 ? results : [what])}
    <header>
      {#if side !== null}<SideMark {side} /><bdi class="truncated">{session.plan.names[side]}</bdi>{/if}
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
</section>

<style>
  section {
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
    max-width: 75%;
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
