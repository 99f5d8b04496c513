<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { say } from '#renderer/app/language.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { getCoach } from './coach.svelte.ts';
  import type { Finding } from './findings.ts';
  import { coachWords } from './words.ts';

  const WIDTH = 272;
  const HEIGHT = 104;
  const MARGIN = 9;

  interface Props {
    session: GameSession;
    findings: readonly Finding[];
    marked: readonly Finding[];
    /** Whose chances are drawn upward. */
    seat: Seat;
  }

  const { session, findings, marked, seat }: Props = $props();
  const { replay } = getCoach();

  const step = $derived((WIDTH - 2 * MARGIN) / Math.max(1, findings.length - 1));
  const chanceOf = ({ chance }: Finding): number => (seat === 0 ? chance : 1 - chance);
  const x = (finding: Finding): number => MARGIN + findings.indexOf(finding) * step;
  const y = (finding: Finding): number => HEIGHT - MARGIN - chanceOf(finding) * (HEIGHT - 2 * MARGIN);
  const line = $derived(findings.map((finding) => `${x(finding)},${y(finding)}`).join(' '));
  const current = $derived(findings.find(({ end }) => end > session.playback.position) ?? findings.at(-1));

  function describe(finding: Finding): string {
    const turn = say(session.ui.turnName, { turn: finding.turn });
    return say(coachWords.chanceAt, { turn, chance: chanceOf(finding) });
  }
</script>

<!-- The scrubber and the list of marked turns give the keyboard all that a click here does. -->
<svg
  viewBox="0 0 {WIDTH} {HEIGHT}"
  role="img"
  aria-label={marked.map(describe).join('; ') || say(coachWords.review)}
  data-testid="chance-graph"
  style:--side="var(--seat-{seat})"
>
  <line class="even" x2={WIDTH} y1={HEIGHT / 2} y2={HEIGHT / 2} />
  {#if current}
    <polygon points="{MARGIN},{HEIGHT} {line} {x(findings[findings.length - 1])},{HEIGHT}" />
    <line class="cursor" x1={x(current)} x2={x(current)} y2={HEIGHT} />
  {/if}
  <polyline points={line} />
  {#each marked as finding, rank (finding)}
    <circle cx={x(finding)} cy={y(finding)} r="7.5" />
    <text x={x(finding)} y={y(finding)}>{rank + 1}</text>
  {/each}
  {#each findings as finding (finding)}
    <rect
      role="presentation"
      x={x(finding) - step / 2}
      width={step}
      height={HEIGHT}
      onpointerdown={() => replay.seek(finding.start)}
    >
      <title>{describe(finding)}</title>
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
