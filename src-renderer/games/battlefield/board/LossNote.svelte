<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { isAttack, type BattleEvent } from '#worker/games/battlefield/rules/events.ts';
  import { rowOf, type Cell } from '#worker/games/battlefield/rules/field.ts';
  import { sideOf } from '#worker/games/battlefield/rules/state.ts';
  import { say } from '#renderer/app/language.ts';
  import { words } from '../words/screen.ts';
  import { CELL, centreOf } from './layout.ts';

  /** The losses that `events` would cost both sides, as `side` sees them, in a note beside `cell`. */
  const { events, cell, side }: { events: readonly BattleEvent[]; cell: Cell; side: Seat } = $props();

  const BOX = { width: 340, height: 230 };
  const ROWS_TOO_HIGH = 2;

  const attacks = $derived(events.filter(isAttack));
  const ending = $derived(events.find((event) => event.kind === 'ended'));
  const below = $derived(rowOf(cell) < ROWS_TOO_HIGH);
  const { x, y } = $derived(centreOf(cell));
</script>

<foreignObject x={x - BOX.width / 2} y={below ? y + CELL / 2 : y - CELL / 2 - BOX.height} {...BOX}>
  <div class={['anchor', { below }]} aria-live="polite">
    {#if attacks.length > 0 || ending}
      <div class="note" data-testid="forecast">
        {#each attacks as { kind, target, damage, killed, healthLeft }, index (index)}
          {const loser = $derived(sideOf(target.squad))}
          <p>
            <b style:color="var(--seat-{loser})">
              {say(loser === side ? words.youLose : words.enemyLoses, { killed })}
            </b>
            <span class="muted">
              {kind === 'overran'
                ? say(words.overrun)
                : healthLeft === 0
                  ? say(words.wipedOut)
                  : say(words.damage, { damage })}
            </span>
          </p>
        {/each}
        {#if ending}<b class="ending">{say(ending.winner === side ? words.victory : words.defeat)}</b>{/if}
      </div>
    {/if}
  </div>
</foreignObject>

<style>
  .anchor {
    display: grid;
    place-content: end center;
    height: 100%;
    padding: 6px;
  }
  .below {
    align-content: start;
  }
  .note {
    padding: 7px 14px;
    border: 2px solid var(--line-strong);
    border-radius: 12px;
    background: var(--raised);
    font-size: 17px;
    line-height: 1.35;
    white-space: nowrap;
  }
  p {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 14px;
  }
  b {
    font-size: 21px;
  }
  .ending {
    color: var(--accent);
  }
</style>
