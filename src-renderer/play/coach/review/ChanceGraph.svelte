<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import type { Annotation } from '#worker/protocol/annotations.ts';
  import { say } from '#renderer/app/language.ts';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import { getCoach } from '../coach.svelte.ts';
  import { coachWords } from '../words.ts';

  const WIDTH = 272;
  const HEIGHT = 104;
  const MARGIN = 9;

  interface Props {
    session: GameSession;
    annotations: readonly Annotation[];
    mistakes: readonly Annotation[];
    praised: readonly Annotation[];
    /** Whose chances are drawn upward. */
    seat: Seat;
  }

  const { session, annotations, mistakes, praised, seat }: Props = $props();
  const { replay } = getCoach();

  const step = $derived((WIDTH - 2 * MARGIN) / Math.max(1, annotations.length));
  const own = (chance: number): number => (seat === 0 ? chance : 1 - chance);
  const left = (annotation: Annotation): number => MARGIN + annotations.indexOf(annotation) * step;
  const right = (annotation: Annotation): number => left(annotation) + step / 2;
  const y = (chance: number): number => HEIGHT - MARGIN - own(chance) * (HEIGHT - 2 * MARGIN);
  /** A decision runs from the chance with the best play to the chance with its own, so a card's figure is its drop. */
  const pointsOf = (each: Annotation): string =>
    `${left(each)},${y(each.before)} ${right(each)},${y(each.after)}`;
  const line = $derived(annotations.map(pointsOf).join(' '));
  const position = $derived(replay.line?.start ?? session.playback.position);
  const current = $derived(annotations.find(({ end }) => end > position) ?? annotations.at(-1));

  function describe({ turn, before, after }: Annotation): string {
    const name = say(session.ui.turnName, { turn });
    return say(coachWords.chanceAt, { turn: name, before: own(before), after: own(after) });
  }
</script>

{#snippet badge(annotation: Annotation, text: string)}
  <circle class={{ praised: !annotation.mistake }} cx={right(annotation)} cy={y(annotation.after)} r="7.5" />
  <text x={right(annotation)} y={y(annotation.after)}>{text}</text>
{/snippet}

<!-- The scrubber and the list of marked turns give the keyboard all that a click here does. -->
<svg
  viewBox="0 0 {WIDTH} {HEIGHT}"
  role="img"
  aria-label={mistakes.map(describe).join('; ') || say(coachWords.review)}
  data-testid="chance-graph"
  style:--side="var(--seat-{seat})"
>
  <line class="even" x2={WIDTH} y1={HEIGHT / 2} y2={HEIGHT / 2} />
  {#if current}
    <polygon points="{MARGIN},{HEIGHT} {line} {right(annotations[annotations.length - 1])},{HEIGHT}" />
    <line class="cursor" x1={left(current)} x2={left(current)} y2={HEIGHT} />
  {/if}
  <polyline points={line} />
  {#each praised as annotation (annotation)}{@render badge(annotation, '!')}{/each}
  {#each mistakes as annotation, rank (annotation)}
    <polyline class="drop" points={pointsOf(annotation)} />
    {@render badge(annotation, String(rank + 1))}
  {/each}
  {#each annotations as annotation (annotation)}
    <rect
      role="presentation"
      x={left(annotation) - step / 4}
      width={step}
      height={HEIGHT}
      onpointerdown={() => replay.showGame(annotation.start)}
    >
      <title>{describe(annotation)}</title>
    </rect>
  {/each}
</svg>

<style>
  svg {
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .even {
    stroke: var(--line-strong);
    stroke-dasharray: 3 3;
  }
  .cursor {
    stroke: var(--text);
  }
  polygon {
    fill: var(--side);
    opacity: 0.2;
  }
  polyline {
    fill: none;
    stroke: var(--side);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--accent);
  }
  .praised {
    fill: var(--good);
  }
  .drop {
    stroke: var(--danger);
    stroke-width: 3;
  }
  text {
    fill: var(--on-accent);
    font-size: 10px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  rect {
    fill: transparent;
    cursor: pointer;
  }
  rect:hover {
    fill: color-mix(in srgb, var(--text) 10%, transparent);
  }
</style>
