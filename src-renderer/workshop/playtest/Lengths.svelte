<script lang="ts">
  import type { SeriesReport } from '#worker/workshop/report.ts';
  import { say } from '#renderer/app/language.ts';
  import { playtestWords as words } from './words.ts';

  const MOST_BANDS = 12;

  /** A histogram of the games' lengths. */
  const { heading, series }: { heading: string; series: readonly SeriesReport[] } = $props();

  const bands = $derived.by(() => {
    const all = series.flatMap(({ turns }) => turns);
    const [least, span] = [Math.min(...all), Math.max(...all) - Math.min(...all) + 1];
    const width = Math.ceil(span / MOST_BANDS);
    return Array.from({ length: Math.ceil(span / width) }, (_, band) => {
      const from = least + band * width;
      return {
        from,
        counts: series.map(
          ({ turns }) => turns.filter((length) => length >= from && length < from + width).length,
        ),
      };
    });
  });
  const tallest = $derived(Math.max(...bands.flatMap(({ counts }) => counts)));
</script>

<section>
  <h2 class="caption">{heading}</h2>
  <div class="bands" aria-hidden="true">
    {#each bands as { from, counts } (from)}
      <div class="band">
        <div class="columns">
          {#each counts as count, index (index)}<span
              class={{ standard: index > 0 }}
              style:height="{(100 * count) / tallest}%"
              title={String(count)}
            ></span>{/each}
        </div>
        {from}
      </div>
    {/each}
  </div>
  <p>
    {#each series as { meanTurns }, index (index)}<span class={{ muted: index > 0 }}>
        {say(words.mean, { mean: meanTurns })}
      </span>{/each}
  </p>
</section>

<style>
  .bands {
    display: flex;
    justify-content: center;
    gap: 4px;
    margin-top: 8px;
  }
  .band {
    flex: 0 1 44px;
    color: var(--muted);
    font-size: 11px;
    text-align: center;
  }
  .columns {
    display: flex;
    align-items: end;
    gap: 1px;
    height: 64px;
    border-bottom: 1px solid var(--line-strong);
  }
  .columns span {
    flex: 1;
    border-radius: 2px 2px 0 0;
    background: var(--accent);
  }
  .columns .standard {
    background: var(--line-strong);
  }
  p {
    display: flex;
    justify-content: center;
    gap: 16px;
    font-size: 13px;
  }
</style>
