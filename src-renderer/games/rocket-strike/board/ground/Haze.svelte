<script lang="ts">
  import type { Ground } from '#worker/campaign/ground.ts';
  import type { Area } from './shapes.ts';

  interface Banks {
    readonly colour: string;
    readonly areas: readonly Area[];
  }

  const MIST: Banks = {
    colour: 'light-dark(#ffffffb0, #dfe8ec66)',
    areas: [
      [40, 215, 300, 62],
      [590, 400, 320, 66],
      [120, 600, 330, 60],
      [600, 40, 300, 58],
      [-160, 420, 240, 60],
      [840, 210, 240, 60],
    ],
  };
  const SUNS: Partial<Record<NonNullable<Ground['light']>, Banks>> = {
    dawn: { colour: '#ffc9947a', areas: [[700, -20, 620, 480]] },
    dusk: { colour: '#ff8a3d5c', areas: [[-60, -20, 620, 480]] },
  };

  /** A low sun's glow and banks of mist, which the dark theme would otherwise dim out of sight. */
  const { ground }: { ground: Ground } = $props();
  const id = $props.id();
  const hazes = $derived(
    [SUNS[ground.light ?? 'day'], ground.weather === 'fog' ? MIST : undefined].filter(
      (banks) => banks !== undefined,
    ),
  );
</script>

{#each hazes as { colour, areas }, index (colour)}
  <radialGradient id="{id}-{index}">
    <stop style:stop-color={colour} />
    <stop offset="1" style:stop-color={colour} stop-opacity="0" />
  </radialGradient>
  {#each areas as [cx, cy, rx, ry] (cx)}<ellipse {cx} {cy} {rx} {ry} fill="url(#{id}-{index})" />{/each}
{/each}
