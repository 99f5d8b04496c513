<script lang="ts">
  import { LEVEL_NAMES, LEVELS } from '#worker/protocol/levels.ts';
  import { say } from '#renderer/app/language.ts';
  import { anchorOf, type RatingStep } from '../ratings.ts';
  import { playerWords } from '../words.ts';

  const WIDTH = 270;
  const HEIGHT = 96;
  const MARGIN = 8;
  /** Room on the left for the levels' names. */
  const NAMES = 60;
  const LINE_HEIGHT = 12;
  /** Rating points kept free above and below the line. */
  const HEADROOM = 90;

  /** A rating game by game, over the lines of the levels that it passes. There is at least one step. */
  const { gameId, steps }: { gameId: string; steps: readonly RatingStep[] } = $props();

  const ratings = $derived([steps[0].before, ...steps.map(({ after }) => after)].map(({ rating }) => rating));
  const low = $derived(Math.min(...ratings) - HEADROOM);
  const high = $derived(Math.max(...ratings) + HEADROOM);
  const x = (index: number): number => NAMES + (index * (WIDTH - NAMES - MARGIN)) / steps.length;
  const y = (rating: number): number => MARGIN + ((high - rating) * (HEIGHT - 2 * MARGIN)) / (high - low);
  const line = $derived(ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(' '));
  const [from, to] = $derived([ratings[0], ratings[steps.length]].map((rating) => rating.toFixed()));

  const rungs = $derived.by(() => {
    let below = Infinity;
    return LEVELS.flatMap((level) => {
      const rating = anchorOf(gameId, level)?.rating ?? Infinity;
      if (rating < low || rating > high || below - y(rating) < LINE_HEIGHT) return [];
      below = y(rating);
      return [{ level, height: below }];
    });
  });
</script>

<svg
  viewBox="0 0 {WIDTH} {HEIGHT}"
  role="img"
  aria-label={say(playerWords.graph, { from, to, games: steps.length })}
  data-testid="rating-graph"
>
  <g aria-hidden="true">
    {#each rungs as { level, height } (level)}
      <line x1={NAMES} x2={WIDTH} y1={height} y2={height} />
      <text x={NAMES - 5} y={height}>{say(LEVEL_NAMES[level])}</text>
    {/each}
  </g>
  <polygon points="{x(0)},{HEIGHT} {line} {x(steps.length)},{HEIGHT}" />
  <polyline points={line} />
  <circle cx={x(steps.length)} cy={y(ratings[steps.length])} r="3.5" />
</svg>

<style>
  svg {
    border-radius: var(--radius);
    background: var(--sunken);
  }
  line {
    stroke: var(--line-strong);
    stroke-dasharray: 2 3;
  }
  text {
    fill: var(--muted);
    font-size: 10px;
    text-anchor: end;
    dominant-baseline: central;
  }
  polygon {
    fill: var(--accent);
    opacity: 0.14;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--accent);
  }
</style>
