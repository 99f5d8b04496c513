<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { say } from '#renderer/app/language.ts';
  import type { GameUi } from './game-ui.ts';

  const { ui, seat }: { ui: Pick<GameUi, 'SeatMark' | 'seatNames'>; seat: Seat } = $props();
</script>

<span class="seat" style:color="var(--seat-{seat})">
  <span class="mark" aria-hidden="true"><ui.SeatMark {seat} /></span>
  <span class="truncated">{say(ui.seatNames[seat])}</span>
</span>

<style>
  .seat {
    display: inline-flex;
    align-items: center;
    gap: 0.45em;
    /* The default fits a scoreboard in the side column. */
    max-width: var(--name-width, 8em);
    font-weight: 650;
    white-space: nowrap;
  }
  .mark {
    display: flex;
    font-size: 1.15em;
  }
</style>
