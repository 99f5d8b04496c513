<script lang="ts">
  import type { State } from '#worker/games/rocket-strike/rules/state.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { icons } from '../art/icons.ts';
  import { agendaWords } from '../words/agenda.ts';
  import { clockTime } from '../words/descriptions.ts';
  import { agendaOf, type Appointment } from './agenda.ts';

  const { view }: { view: State } = $props();
  const { now } = $derived(view.range);
  const agenda = $derived(view.phase === 'over' ? [] : agendaOf(view));
</script>

{#snippet entry({ time, icon: Icon, text, side }: Appointment)}
  <li style:--mark={side === undefined ? undefined : `var(--seat-${side})`}>
    <Icon aria-hidden="true" />
    <span>
      <b>{tell(text)}</b>
      {say(agendaWords.when, { time: clockTime(time), minutes: Math.max(0, time - now) })}
    </span>
  </li>
{/snippet}

<section
  aria-label={say(agendaWords.timeline)}
  data-testid="timeline"
  style:--elapsed="{(100 * now) / view.endsAt}%"
>
  <p class="clock"><span class="spoken-only">{say(agendaWords.clock)}</span> {clockTime(now)}</p>
  <ol role="list" class="coming">
    {#each agenda as appointment, index (index)}{@render entry(appointment)}{/each}
  </ol>
  <p class="end">
    <icons.finish aria-hidden="true" />
    {say(agendaWords.end)} <b>{clockTime(view.endsAt)}</b>
  </p>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 16px;
    height: 50px;
    padding: 3px 14px 0;
    background:
      linear-gradient(to right, var(--accent) var(--elapsed), var(--line) 0) top / 100% 3px no-repeat,
      var(--surface);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .clock {
    font-size: 24px;
    font-weight: 700;
  }
  .coming {
    /* Entries that do not fit wrap out of sight, so the latest go first and none is cut in half. */
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 20px 0;
    height: 32px;
    overflow: hidden;
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 32px;
    padding: 0 10px;
    border-left: 1px solid var(--line);
    color: var(--muted);
    font-size: 11px;
    line-height: 1.3;
  }
  li :global(svg) {
    color: var(--mark, var(--accent));
    font-size: 17px;
  }
  b {
    display: block;
    color: var(--text);
    font-size: 12px;
    font-weight: 600;
  }
  .end {
    display: flex;
    align-items: center;
    gap: 5px;
    color: var(--muted);
    font-size: 12px;
  }
</style>
