<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SVGAttributes } from 'svelte/elements';
  import { COLUMN_LETTERS, COLUMNS, ROWS } from '#worker/games/rocket-strike/rules/range/grid.ts';
  import { CELL_SIZE, GRID_HEIGHT, GRID_WIDTH } from './geometry.ts';

  /** An empty, lettered grid: a radar scope for the enemy's, a drawn plan for one's own. */
  interface Props extends SVGAttributes<SVGSVGElement> {
    look: 'scope' | 'plan';
    letters?: string;
    children: Snippet;
  }

  const MARGIN = 19;
  const EDGE = 5;
  const WIDTH = MARGIN + GRID_WIDTH + EDGE;
  const HEIGHT = MARGIN + GRID_HEIGHT + EDGE;
  const LINES = [
    ...Array.from({ length: COLUMNS + 1 }, (_, column) => `M${column * CELL_SIZE} 0V${GRID_HEIGHT}`),
    ...Array.from({ length: ROWS + 1 }, (_, row) => `M0 ${row * CELL_SIZE}H${GRID_WIDTH}`),
  ].join('');

  const { look, letters = COLUMN_LETTERS, children, ...rest }: Props = $props();
</script>

<svg viewBox="{-MARGIN} {-MARGIN} {WIDTH} {HEIGHT}" {...rest} class={look}>
  <g aria-hidden="true">
    <rect class="sheet" x={-MARGIN} y={-MARGIN} width={WIDTH} height={HEIGHT} rx="8" />
    {#if look === 'scope'}
      {#each [1, 2, 3] as ring (ring)}
        <circle cx={GRID_WIDTH / 2} cy={GRID_HEIGHT / 2} r={(ring * GRID_HEIGHT) / 6} />
      {/each}
    {/if}
    <path d={LINES} />
    {#each letters as letter, column (column)}
      <text x={(column + 0.5) * CELL_SIZE} y={-MARGIN / 2}>{letter}</text>
    {/each}
    {#each { length: ROWS }, row (row)}
      <text x={-MARGIN / 2} y={(row + 0.5) * CELL_SIZE}>{row + 1}</text>
    {/each}
  </g>
  {@render children()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    outline: none;
  }
  .scope {
    --sheet: var(--scope);
    --rule: var(--scope-line);
    --pen: var(--phosphor);
  }
  .plan {
    --sheet: var(--plan);
    --rule: var(--plan-line);
    --pen: var(--muted);
    --pit: light-dark(#c2b08a, #000);
  }
  .sheet {
    fill: var(--sheet);
    stroke: var(--rule);
  }
  path {
    stroke: var(--rule);
  }
  circle {
    fill: none;
    stroke: var(--pen);
    stroke-opacity: 0.13;
  }
  text {
    fill: var(--pen);
    font-size: 10px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
