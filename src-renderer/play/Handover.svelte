<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Seat } from '../../src-worker/rules/rules.ts';
  import { say } from '../app/language.ts';
  import Button from '../ui/Button.svelte';
  import LeaveButton from './LeaveButton.svelte';
  import NotSaved from './NotSaved.svelte';
  import type { Table } from './table.svelte.ts';
  import { playWords } from './words.ts';

  const { table, seat }: { table: Table; seat: Seat } = $props();
  const { front } = $derived(table);
</script>

<main data-testid="handover" style:--side="var(--seat-{seat})">
  <NotSaved {table} />
  <nav><LeaveButton /></nav>
  <div class="notice">
    <span class="mark" aria-hidden="true"><front.SeatMark {seat} /></span>
    <p class="caption">{say(front.turnName, { turn: table.game.turn(table.view) })}</p>
    <h1>{say(playWords.handOver, { side: front.seatNames[seat] })}</h1>
    <p class="muted">{say(playWords.handOverText)}</p>
    <Button
      kind="primary"
      size="large"
      icon={Eye}
      onclick={() => table.confirmHandover()}
      {@attach (button) => button.focus()}
    >
      {say(playWords.handOverConfirm)}
    </Button>
  </div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100vh;
    background: radial-gradient(
      circle at 50% 42%,
      color-mix(in srgb, var(--side) 16%, transparent),
      transparent 55%
    );
  }
  nav {
    padding: 9px 10px;
  }
  .notice {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 14px;
    padding-bottom: 80px;
  }
  .mark {
    display: flex;
    color: var(--side);
    font-size: 84px;
  }
  h1 {
    font-size: 40px;
  }
</style>
