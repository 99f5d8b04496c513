<script lang="ts">
  import { Random } from '#worker/core/random.ts';
  import Sky from '#renderer/play/ground/Sky.svelte';
  import { CELL, HEIGHT, WIDTH } from '../layout.ts';
  import { WORLD } from './layout.ts';

  // The ground of free play, and of a mission that names no place.
  const random = new Random(7);
  const tufts = Array.from({ length: 90 }, () => {
    const [x, y] = [14 + random.below(WIDTH - 28), 18 + random.below(HEIGHT - 28)];
    return `M${x} ${y}v-9m-4 9l-3-6m11 6l3-6`;
  }).join('');
</script>

<rect width={WIDTH} height={HEIGHT} fill="var(--map-ground)" />
<g fill="none" stroke="var(--map-ink)" stroke-linecap="round">
  <path
    d="M50 350C200 300 290 410 430 365S640 290 760 345S890 375 950 350"
    stroke-width="30"
    opacity="0.07"
  />
  <path
    d="M590 95c40-50 150-60 210-25s20 85-50 95s-200-15-160-70zm40 3c30-28 100-32 135-12s8 46-35 50s-122-8-100-38zM150 590c30-55 140-70 215-40s55 85-20 105s-225-5-195-65zm48 0c22-30 92-38 138-20s30 46-14 56s-143-3-124-36z"
    stroke-width="1.5"
    opacity="0.14"
  />
  <path d={tufts} stroke-width="1.6" opacity="0.2" />
</g>
<Sky {...WORLD} cell={CELL} />
