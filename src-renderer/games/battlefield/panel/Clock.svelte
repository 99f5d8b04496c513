<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { untrack } from 'svelte';
  import type { Seat } from '#worker/core/game.ts';
  import { END_HALF } from '#worker/games/battlefield/rules/actions.ts';
  import { say } from '#renderer/app/language.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { words } from '../words/screen.ts';

  /** The time limit of round zero (B8). Each side's clock runs only while it may act, and is saved as it runs. */
  const { controller, minutes }: { controller: InputController; minutes: number } = $props();
  const { session } = $derived(controller);

  const EXTRA = 'placing-seconds';
  const SECOND = 1000;
  const SECONDS_A_MINUTE = 60;
  const URGENT_SECONDS = 30;

  const used = $derived(Number(session.ownExtra(EXTRA)) || 0);
  const left = $derived(Math.max(0, minutes * SECONDS_A_MINUTE - used));
  const running = $derived(session.canAct && left > 0);
  /** The side whose clock has been seen running. Undo may stand on a position whose time had run out before. */
  let timed: Seat | null = $state(null);
  const expired = $derived(
    session.canAct && session.isSettled && left === 0 && (timed === session.actor || !session.canRedo),
  );

  $effect(() => {
    if (!running) return undefined;
    timed = session.actor;
    const timer = setInterval(() => session.setOwnExtra(EXTRA, used + 1), SECOND);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (!expired) return;
    timed = null;
    untrack(() => controller.placeAutomatically(END_HALF));
  });
</script>

<p class={{ urgent: left <= URGENT_SECONDS }}>
  <Hourglass size={16} aria-hidden="true" />
  <span>{say(words.timeLeft)}</span>
  <b role="timer" data-testid="clock">
    {Math.floor(left / SECONDS_A_MINUTE)}:{String(left % SECONDS_A_MINUTE).padStart(2, '0')}
  </b>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  b {
    margin-left: auto;
    font-size: 18px;
    font-variant-numeric: tabular-nums;
  }
  .urgent {
    color: var(--danger);
  }
</style>
