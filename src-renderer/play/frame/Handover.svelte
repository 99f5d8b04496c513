<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { Snippet } from 'svelte';
  import type { Seat } from '#worker/core/game.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import type { SeatHolder } from '#worker/protocol/bridge.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { GameUi } from '../game-ui.ts';
  import { sideAt } from '../seats.ts';
  import { playWords } from '../words.ts';
  import LeaveButton from './LeaveButton.svelte';

  /** An Enter sooner than this still comes from the player who is leaving. Tab reaches the button at once. */
  const FOCUS_DELAY_MILLISECONDS = 1000;

  interface Props {
    ui: GameUi;
    seats: readonly SeatHolder[];
    seat: Seat;
    turn: number;
    /** May name the `{side}`. */
    text?: Phrase;
    onconfirm: () => void;
    /** A banner. */
    children?: Snippet;
  }

  const { ui, seats, seat, turn, text = playWords.handOverText, onconfirm, children }: Props = $props();
  const side = $derived(sideAt(ui, seats, seat));

  function focusLater(button: HTMLElement): () => void {
    const timer = setTimeout(() => {
      if (document.activeElement === document.body) button.focus();
    }, FOCUS_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }
</script>

<main data-testid="handover" data-game={ui.game.id} style:--side="var(--seat-{seat})">
  {@render children?.()}
  <nav><LeaveButton /></nav>
  <div class="notice">
    <span class="mark" aria-hidden="true"><ui.SeatMark {seat} /></span>
    <p class="caption">{say(ui.turnName, { turn })}</p>
    <h1>{say(playWords.handOver, { side })}</h1>
    <p class="muted">{say(text, { side })}</p>
    <Button kind="primary" size="large" icon={Eye} onclick={onconfirm} {@attach focusLater}>
      {say(playWords.handOverConfirm)}
    </Button>
  </div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: var(--page-height, 100vh);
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
