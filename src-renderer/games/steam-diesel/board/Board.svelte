<script lang="ts">
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import { untrack } from 'svelte';
  import { originOf, verbOf } from '#worker/games/steam-diesel/rules/actions.ts';
  import { hexName, NO_HEX, parseHex } from '#worker/games/steam-diesel/rules/hex.ts';
  import type { Alarm } from '#worker/games/steam-diesel/standing-orders/alarm.ts';
  import { say } from '#renderer/app/language.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { latestTurns } from '../input/session.ts';
  import { alarmWords } from '../words/panel.ts';
  import MapCanvas from './MapCanvas.svelte';
  import Minimap from './Minimap.svelte';
  import Plaque from './Plaque.svelte';
  import Standings from './Standings.svelte';

  const { controller, alarm }: { controller: InputController; alarm: Alarm | null } = $props();
  const { session, camera, orderBook } = untrack(() => controller);
  const { map } = session.setup;

  const home = $derived(controller.home);
  const isMeasured = $derived(camera.size.width > 0);
  /** A tutorial points at a hex by a name such as `hex-12,5`. */
  const pointedAt = $derived(parseHex(map.grid, session.spotlight?.replace('hex-', '')));
  const marked = $derived(pointedAt === NO_HEX ? (alarm?.hex ?? NO_HEX) : pointedAt);

  $effect(() => camera.reveal(home));
  // When the screen changes hands, it turns to where the new side last moved.
  $effect(() => {
    const { seat } = orderBook;
    untrack(() => {
      const moves = latestTurns(session, 3).filter((event) => event.kind === 'moved');
      camera.reveal(moves.findLast(({ piece }) => piece.seat === seat)?.path.at(-1) ?? home);
      controller.select([]);
    });
  });
  $effect(() => {
    if (isMeasured && marked !== NO_HEX) camera.reveal(marked);
  });
  $effect(() => {
    const first = session.hint?.find((action) => action >= 0 && verbOf(action) !== 'end');
    if (first !== undefined) camera.reveal(originOf(first));
  });
  $effect(() => {
    const event = session.playback.effects.at(-1)?.event;
    if (event?.kind === 'fired') camera.reveal(event.to);
  });
</script>

<div class="board">
  <Standings view={session.view} />
  <div class="map">
    <MapCanvas {controller} />
    {#if marked !== NO_HEX}
      {const { x, y } = $derived(camera.pointOf(marked))}
      <div
        class={['mark', { ring: pointedAt === NO_HEX }]}
        data-testid="hex-{hexName(map.grid, marked)}"
        data-thing="hex-{hexName(map.grid, marked)}"
        style:translate="{x}px {y}px"
        style:width="{camera.transform.k}px"
      ></div>
    {/if}
    {#if isMeasured && !camera.showsAll}<Minimap {map} view={orderBook.calm} {camera} />{/if}
    <div class="alarm" role="alert">
      {#if alarm}
        <p class="card" data-testid="alarm">
          <BellRing size={18} aria-hidden="true" />{say(alarmWords[alarm.kind], {
            hex: hexName(map.grid, alarm.hex),
          })}
        </p>
      {/if}
    </div>
  </div>
  <Plaque {controller} />
</div>

<style>
  .board {
    display: grid;
    grid-template: 38px minmax(0, 1fr) 54px / minmax(0, 1fr);
  }
  .map {
    position: relative;
    contain: strict;
  }
  .mark {
    position: absolute;
    aspect-ratio: 1;
    border-radius: 50%;
    transform: translate(-50%, -50%);
    pointer-events: none;
  }
  .ring {
    outline: 3px solid var(--accent);
    outline-offset: 5px;
    animation: pulse calc(700ms * var(--tempo)) 6 alternate;
  }
  @keyframes pulse {
    to {
      opacity: 0.3;
    }
  }
  .alarm {
    position: absolute;
    bottom: 12px;
    left: 12px;
    pointer-events: none;
  }
  .alarm p {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 14px;
    border-color: var(--accent);
    font-weight: 600;
  }
</style>
