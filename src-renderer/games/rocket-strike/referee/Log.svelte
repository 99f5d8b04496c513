<script lang="ts">
  import { isAlert } from '#worker/games/rocket-strike/referee/replay.ts';
  import { say } from '#renderer/app/language.ts';
  import LogCard from '#renderer/desk/LogCard.svelte';
  import SideMark from '#renderer/desk/SideMark.svelte';
  import { elapsed, timeOfDay } from './clock/time.svelte.ts';
  import type { EventSession } from './event-session.svelte.ts';
  import StrikeButton from './StrikeButton.svelte';
  import { words } from './words/desk.ts';
  import { narrate } from './words/narration.ts';

  const { session }: { session: EventSession } = $props();
  const { timeline, plan } = $derived(session);
  const flagCount = $derived(timeline.filter((line) => !isAlert(line) && line.flag).length);
</script>

<LogCard
  lines={timeline}
  keyOf={(line) => (isAlert(line) ? line.id : line.index)}
  warning={flagCount > 0 ? say(words.flagCount, { count: flagCount }) : ''}
>
  {#snippet row(line)}
    {const { side, what, results } = $derived(narrate(line, plan))}
    {const outcome = $derived(isAlert(line) ? null : line)}
    <li class={{ struck: outcome?.struck, flagged: outcome?.flag }}>
      <time class="muted" title={timeOfDay(line.at)}>{elapsed(line.time)}</time>
      <div>
        <p class="what">
          {#if side !== null}<SideMark {side} /><span class="spoken-only">{plan.names[side]}:</span>{/if}
          <span>{what}</span>
        </p>
        <p class="results muted">{results.join(' · ')}</p>
      </div>
      {#if outcome}<StrikeButton {session} {outcome} />{/if}
    </li>
  {/snippet}
</LogCard>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 28px;
    align-items: center;
    gap: 10px;
    min-height: 38px;
    padding: 4px 6px 4px 14px;
    border-top: 1px solid var(--line);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  time,
  .results {
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
  .struck .what span {
    color: var(--muted);
    text-decoration: line-through;
  }
  .flagged {
    box-shadow: inset 3px 0 var(--danger);
  }
  .flagged .results {
    color: var(--danger);
    font-weight: 600;
  }
</style>
