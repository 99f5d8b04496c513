<script lang="ts" module>
  import { Random } from '#worker/core/random.ts';
  import { FIELDS, WOODS } from '#worker/games/rocket-strike/rules/terrain.ts';
  import { each } from '#renderer/play/drawing/paths.ts';
  import { translation, type Point } from '#renderer/play/drawing/points.ts';
  import Sky from '#renderer/play/ground/Sky.svelte';
  import { fieldFrame, SPOTS, WEATHER_CELL, WHOLE_GROUND } from '../map/geography.ts';

  const random = new Random(11);
  const TREES_A_WOOD = 64;
  const SURVEY_STEP = 80;

  /** A closed, uneven ring. Rings with the same centre nest like a hill's contours. */
  function ring({ x, y }: Point, radius: number): string {
    const points = Array.from({ length: 60 }, (_, step) => {
      const angle = (step / 60) * 2 * Math.PI;
      const reach =
        radius * (1 + 0.11 * Math.sin(3 * angle + x) + 0.06 * Math.sin(5 * angle + y + radius / 40));
      return `${(x + reach * Math.cos(angle)).toFixed(1)} ${(y + reach * Math.sin(angle) * 0.85).toFixed(1)}`;
    });
    return `M${points.join('L')}Z`;
  }

  function treesAround({ x, y }: Point): Point[] {
    return Array.from({ length: TREES_A_WOOD }, (_, index) => {
      const angle = index * 2.4 + random.fraction() * 0.4;
      const reach = 44 + 74 * Math.sqrt(index / TREES_A_WOOD);
      return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) * 0.85 };
    });
  }

  const HILLS = [
    { x: 322, y: 40 },
    { x: 316, y: 450 },
    { x: -10, y: 320 },
    { x: 655, y: 296 },
  ];
  const contours = HILLS.flatMap((hill) => [48, 72, 96, 122].map((radius) => ring(hill, radius))).join('');
  const trees = WOODS.flatMap((wood) => treesAround(SPOTS[wood])).sort((one, other) => one.y - other.y);
  const survey = each(-560, 1200, SURVEY_STEP, (at) => `M${at} -640V1280M-640 ${at}H1280`);
  const furrows = each(-77, 77, 11, (y) => `M-88 ${y}H88`);
</script>

<!-- The ground of free play. -->
<rect {...WHOLE_GROUND} fill="var(--ground)" />
<path d={survey} stroke="var(--contour)" stroke-width="0.6" />
<path d={contours} stroke="var(--contour)" stroke-width="1.2" />
<path
  d="M-640 300C-300 460-120 340 20 384S170 350 240 372 380 360 430 376 560 352 640 384 1000 300 1280 420"
  stroke="var(--water)"
  stroke-width="9"
  stroke-linecap="round"
/>
{#each FIELDS as field (field)}
  <g transform={fieldFrame(field)}>
    <rect x="-96" y="-86" width="192" height="172" rx="14" fill="var(--crop)" />
    <path d={furrows} stroke="var(--furrow)" stroke-width="3" stroke-dasharray="1 6" stroke-linecap="round" />
  </g>
{/each}
{#each WOODS as wood (wood)}<path d={ring(SPOTS[wood], 124)} fill="var(--thicket)" />{/each}
{#each trees as tree, index (index)}
  <g transform={translation(tree)}>
    <path d="M0-13L6-3H3L9 7H-9L-3-3H-6Z" fill="var(--tree)" />
    <path d="M0-13L6-3H3L9 7H1V11H-1V7H0Z" fill="var(--tree-shade)" />
  </g>
{/each}
<Sky {...WHOLE_GROUND} cell={WEATHER_CELL} />
