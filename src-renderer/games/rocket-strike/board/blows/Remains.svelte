<script lang="ts">
  import { isDisabled, SIDES, SITES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { knockoutsOf, type State } from '#worker/games/rocket-strike/rules/state.ts';
  import { FLAME, SPLASH } from '#renderer/games/rocket-strike/art/outlines.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { SPOTS } from '../map/geography.ts';
  import type { Crater } from './remains.ts';

  const SMOKE = [
    [20, -30, 11],
    [29, -42, 13],
    [43, -50, 12],
    [58, -54, 9],
    [71, -55, 6],
  ];
  const FIRES = [
    [-25, -25, 1.2],
    [26, -26, 1.5],
    [-14, -33, 0.9],
  ];

  /** Under the plates: scorched earth where a site was ever knocked out, fire until it is repaired, and craters. */
  const { view, craters = [] }: { view: State; craters?: readonly Crater[] } = $props();
  const scorched = $derived(SITES.filter((site) => SIDES.some((side) => knockoutsOf(view, side, site) > 0)));
</script>

<g aria-hidden="true" pointer-events="none">
  {#each scorched as site (site)}
    <g transform={translation(SPOTS[site])} class="soot">
      <path d={SPLASH} transform="scale(5.6 4.8)" /><path d={SPLASH} transform="rotate(50) scale(4.5)" />
    </g>
  {/each}
  {#each craters as crater, index (index)}
    <g transform="{translation(crater)} scale({crater.radius / 7} {crater.radius / 9})">
      <path d={SPLASH} class="soot" transform="rotate({crater.x * 7})" />
      <circle r="6" cy="0.8" fill="light-dark(#a8916a, #7d6d50)" />
      <circle r="4.8" fill="light-dark(#4a3c2b, #120f0b)" />
    </g>
  {/each}
  {#each scorched.filter((site) => isDisabled(view.range, site)) as site (site)}
    <g transform={translation(SPOTS[site])}>
      {#each SMOKE as [cx, cy, r] (cx)}<circle
          {cx}
          {cy}
          {r}
          fill="light-dark(#4a4744, #8b8781)"
          fill-opacity="0.55"
        />{/each}
      {#each FIRES as [x, y, scale] (x)}
        <g transform="translate({x} {y}) scale({scale})">
          <path d={FLAME} fill="var(--flame)" /><path
            d={FLAME}
            fill="#ffe9a8"
            transform="translate(0 3) scale(0.5)"
          />
        </g>
      {/each}
    </g>
  {/each}
</g>

<style>
  .soot {
    fill: light-dark(#3b2e1f47, #0000006b);
  }
</style>
