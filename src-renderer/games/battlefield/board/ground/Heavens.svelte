<script lang="ts">
  import { oval } from '#renderer/play/drawing/paths.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import { HORIZON, WORLD } from './layout.ts';
  import { themed } from './paints.ts';
  import { pointsIn, strew } from './shapes.ts';

  /** The sky over the horizon. */
  const ground = getGround();
  const id = $props.id();
  const { light = 'day', weather = 'clear' } = $derived(ground());

  const SKIES = {
    day: ['#8fc4e8', '#e4f1ec'],
    dawn: ['#a9b4dc', '#ffdca8'],
    dusk: ['#6c5694', '#ffb060'],
    night: [['#060a1c', '#060a1c'] as const, ['#2c3c66', '#2c3c66'] as const],
  };
  const OVERCAST = ['#7f8c99', '#d3d9db'];
  const SUNS = { day: null, dawn: oval(70, -108, 26), dusk: oval(1000, -104, 30), night: null };
  const MOON = 'M250-142a19 19 0 1 0 17 27a16 16 0 0 1-17-27z';
  const STARS = strew('h.1', [-480, -330, 1960, 240], 230);
  const CLOUDS = pointsIn([-480, -210, 1960, 96], 22)
    .map(([x, y]) => oval(x, y, 56, 6) + oval(x - 10, y - 6, 26, 8) + oval(x + 18, y - 4, 20, 6))
    .join('');

  const [above, below] = $derived(weather !== 'clear' && light === 'day' ? OVERCAST : SKIES[light]);
</script>

<linearGradient {id} gradientUnits="userSpaceOnUse" x1="0" x2="0" y1={HORIZON - 100} y2={HORIZON - 10}>
  <stop style:stop-color={themed(above)} />
  <stop offset="1" style:stop-color={themed(below)} />
</linearGradient>
<rect {...WORLD} height={HORIZON - WORLD.y + 1} fill="url(#{id})" />
{#if weather === 'clear' && light === 'night'}
  <path d={STARS} stroke="#fff" stroke-width="2.6" />
  <path d={MOON} fill="#fffbe0" />
{:else}
  {#if weather === 'clear'}<path d={SUNS[light]} fill="#ffeab0" />{/if}
  <path d={CLOUDS} style:fill={themed(weather === 'rain' ? '#56626f' : '#ffffff')} opacity="0.45" />
{/if}
