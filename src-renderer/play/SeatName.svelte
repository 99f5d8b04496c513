<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { say } from '#renderer/app/language.ts';
  import type { Front } from './game-ui.ts';

  const { front, seat }: { front: Pick<Front, 'SeatMark' | 'seatNames'>; seat: Seat } = $props();
</script>

<span class="seat" style:color="var(--seat-{seat})">
  <span class="mark" aria-hidden="true"><front.SeatMark {seat} /></span>
  {say(front.seatNames[seat])}
</span>

<style>
  .seat {
    display: inline-flex;
    align-items: center;
    gap: 0.45em;
    font-weight: 650;
    white-space: nowrap;
  }
  .mark {
    display: flex;
    font-size: 1.15em;
  }
</style>
