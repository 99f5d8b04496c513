<script lang="ts" module>
  export interface Bar {
    /** From 0 to 1, as is the interval. */
    readonly share: number;
    readonly interval?: readonly [number, number];
    readonly text: string;
  }

  /** A bar for the tested rules, and one for the standard ones if they were played. */
  export interface BarRow {
    readonly label: string;
    readonly bars: readonly Bar[];
  }
</script>

<script lang="ts">
  import { reportWords } from '#worker/workshop/words.ts';
  import { say } from '#renderer/app/language.ts';

  const { heading, rows }: { heading: string; rows: readonly BarRow[] } = $props();
</script>

<section>
  <h2 class="caption">{heading}</h2>
  <dl>
    {#each rows as { label, bars }, row (row)}
      <dt class="passage" style:grid-row="span {bars.length}">{label}</dt>
      {#each bars as { share, interval, text }, series (series)}
        <dd class={{ standard: series > 0 }}>
          <span class="track" aria-hidden="true">
            <span class="bar" style:width="{100 * share}%"></span>
            {#if interval}<span
                class="interval"
                style:left="{100 * interval[0]}%"
                style:right="{100 - 100 * interval[1]}%"
              ></span>{/if}
          </span>
          {#if series > 0}<span class="spoken-only">{say(reportWords.standard)}:</span>{/if}
          {text}
        </dd>
      {/each}
    {/each}
  </dl>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 5fr);
    align-items: center;
    gap: 0 10px;
    font-size: 13px;
  }
  dt {
    padding-top: 8px;
    line-height: 1.15;
  }
  dd {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 96px;
    align-items: center;
    gap: 8px;
    padding-top: 8px;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    white-space: nowrap;
  }
  .standard {
    padding-top: 1px;
    color: var(--muted);
  }
  .track {
    position: relative;
    display: flex;
    height: 12px;
    border-radius: 3px;
    background: var(--sunken);
  }
  .bar {
    border-radius: inherit;
    background: var(--accent);
  }
  .standard .bar {
    background: var(--line-strong);
  }
  .interval {
    position: absolute;
    inset-block: 2px;
    border-inline: 2px solid var(--text);
    background: linear-gradient(var(--text) 0 0) center / 100% 2px no-repeat;
  }
</style>
