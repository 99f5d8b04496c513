<script lang="ts">
  import { isAlert } from '../../../../src-worker/rules/rocket-strike/desk/replay.ts';
  import { say } from '../../../app/language.ts';
  import SideMark from '../../../desk/SideMark.svelte';
  import { deskWords } from '../../../desk/words.ts';
  import { narrate } from './narration.ts';
  import type { Session } from './session.svelte.ts';
  import StrikeButton from './StrikeButton.svelte';
  import { elapsed, timeOfDay } from './time.svelte.ts';
  import { words } from './words.ts';

  const { session }: { session: Session } = $props();
  const { timeline, plan } = $derived(session);
  const flagCount = $derived(timeline.filter((line) => !isAlert(line) && line.flag).length);
</script>

<section class="card">
  <header>
    <h2 class="caption">{say(deskWords.log)}</h2>
    {#if flagCount > 0}<span class="flags" role="status">
        {say(words.flagCount, { count: flagCount })}
      </span>{/if}
  </header>
  <ol role="list" data-testid="desk-log">
    {#each timeline.toReversed() as line (isAlert(line) ? line.id : line.index)}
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
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    overflow: hidden;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding: 12px 14px 6px;
  }
  ol {
    overflow: auto;
  }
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
  .results,
  .flags {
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
  .flags,
  .flagged .results {
    color: var(--danger);
    font-weight: 600;
  }
</style>
