<script lang="ts">
  import { isAlert, outcomesOf } from '#worker/games/rocket-strike/referee/replay.ts';
  import { say, sayTime } from '#renderer/app/language.ts';
  import SideMark from '#renderer/desk/SideMark.svelte';
  import { elapsed, timeOfDay } from '../clock/time.svelte.ts';
  import type { EventSession } from '../event-session.svelte.ts';
  import SideGrid from '../SideGrid.svelte';
  import { phaseNames, words } from '../words/desk.ts';
  import { describeWinner, narrate } from '../words/narration.ts';

  const COLUMNS = [words.clock, words.timeOfDay, words.side, words.event, words.result];

  const { session }: { session: EventSession } = $props();
  const { board, field, plan, timeline } = $derived(session);
  const isOver = $derived(field.clock.phase === 'over');
  const start = $derived(outcomesOf(timeline).find(({ deed, struck }) => deed.kind === 'start' && !struck));
</script>

<p class="caption">{say(words.name)} · {say(isOver ? words.finalReport : words.interimReport)}</p>
<h2 class="title">{session.openBook.title}</h2>
<p>
  <b>{isOver ? describeWinner(board) : say(phaseNames[field.clock.phase])}</b>
  · {start && sayTime(start.at)} · {elapsed(session.time)}
</p>
{#if !isOver}<p class="note">{say(words.interimNote)}</p>{/if}

<div class="sides">
  {#each board.sides as { name, points }, side (side)}
    <section>
      <header style:color="var(--seat-{side})">
        <h3><SideMark {side} /> <bdi>{name}</bdi></h3>
        <strong>{points}</strong>
      </header>
      <div class="chart"><SideGrid {board} owner={side} secrets={isOver ? field.range : undefined} /></div>
    </section>
  {/each}
</div>

<p class="muted terms">{say(words.terms, plan.minutes)}</p>

<h2>{say(words.timeline)}</h2>
<table>
  <thead>
    <tr>
      {#each COLUMNS as column (column)}<th>{say(column)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each timeline as line (line)}
      {const { side, what, results } = $derived(narrate(line, plan))}
      {const outcome = $derived(isAlert(line) ? null : line)}
      <tr>
        <td class="time">{elapsed(line.time)}</td>
        <td class="time muted">{timeOfDay(line.at)}</td>
        <td class="side">
          {#if side !== null}<SideMark {side} /> <bdi>{plan.names[side]}</bdi>{/if}
        </td>
        <td class={{ struck: outcome?.struck }} colspan={results.length > 0 ? 1 : 2}>{what}</td>
        {#if results.length > 0}<td class={{ note: outcome?.flag }}>{results.join(' · ')}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  h2 {
    margin-top: 5mm;
    font-size: 16pt;
    break-after: avoid;
  }
  .title {
    margin: 1mm 0;
    font-size: 26pt;
    overflow-wrap: anywhere;
  }
  .note {
    color: var(--danger);
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 6mm;
    margin: 5mm 0 3mm;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 3mm;
    margin-bottom: 2mm;
    border-bottom: 2px solid;
  }
  h3 {
    font-size: 13pt;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 28pt;
  }
  .chart {
    --plan: white;
    height: 62mm;
  }
  .terms {
    font-size: 8pt;
  }
  table {
    margin-top: 2mm;
    font-size: 9pt;
  }
  tr {
    break-inside: avoid;
  }
  th,
  td {
    padding: 1.1mm 3mm 1.1mm 0;
    border-bottom: 1px solid #ddd;
    text-align: left;
    vertical-align: top;
    overflow-wrap: anywhere;
  }
  th {
    border-color: currentColor;
  }
  th,
  .time {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .side {
    width: 42mm;
  }
  .struck {
    text-decoration: line-through;
  }
</style>
