<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { describeManner } from '#worker/games/rocket-strike/campaign/manner.ts';
  import { sideNames } from '#worker/games/rocket-strike/rules/board-words.ts';
  import { enemyOf } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { rulesOf } from '#worker/games/rocket-strike/rules/ruleset.ts';
  import { MOST_POINTS, STYLES } from '#worker/games/rocket-strike/rules/setup.ts';
  import { SQUADS_A_SIDE } from '#worker/games/rocket-strike/rules/squad.ts';
  import type { Sketch } from '#worker/games/rocket-strike/workshop/sketch.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Select from '#renderer/ui/Select.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import SeatMark from '../SeatMark.svelte';
  import { editorWords as words, styleNames } from './words.ts';

  interface Props {
    sketch: Sketch;
    side: Seat;
    onchange: (sketch: Sketch, stroke?: string) => void;
  }

  const { sketch, side, onchange }: Props = $props();
</script>

<div class="card" role="group" aria-label={say(sideNames[side])}>
  <p class="name" style:color="var(--seat-{side})">
    <span aria-hidden="true"><SeatMark seat={side} /></span>{say(sideNames[side])}
  </p>
  <p>{say(side === sketch.seat ? words.player : words.computer)}</p>
  <p class="muted">{say(words.squads, { count: sketch.posts[side].length, most: SQUADS_A_SIDE })}</p>
  <p class="caption">{say(words.headStart)}</p>
  <Stepper
    label={say(words.headStartOf, { side: sideNames[side] })}
    value={sketch.points[side]}
    min={0}
    max={MOST_POINTS}
    step={rulesOf(sketch.ruleset).hitPoints}
    onchange={(points) => onchange({ ...sketch, points: sketch.points.with(side, points) }, `points ${side}`)}
  />
  <!-- The player's side shows a manner only if it has one, which its hints and playtests would follow. -->
  {#if side !== sketch.seat || sketch.styles[side] !== 'steady'}
    <p class="caption">{say(words.style)}</p>
    <div class="manner" title={tell(describeManner(sketch, enemyOf(side)))}>
      <Select
        label={say(words.styleOf, { side: sideNames[side] })}
        options={STYLES.map((value) => ({ value, label: say(styleNames[value]) }))}
        value={sketch.styles[side]}
        onchange={(style) => onchange({ ...sketch, styles: sketch.styles.with(side, style) })}
      />
    </div>
  {/if}
</div>

<style>
  .card {
    display: grid;
    align-self: start;
    justify-items: start;
    gap: 2px;
    width: 136px;
    padding: 10px;
    font-size: 13px;
    pointer-events: auto;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 15px;
    font-weight: 650;
  }
  span {
    display: flex;
    font-size: 20px;
  }
  .manner {
    display: grid;
    width: 116px;
  }
  .caption {
    margin-top: 6px;
  }
</style>
