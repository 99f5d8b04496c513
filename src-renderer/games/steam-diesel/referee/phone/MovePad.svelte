<script lang="ts">
  import User from '@lucide/svelte/icons/user-round';
  import type { Seat } from '#worker/core/game.ts';
  import type { Move } from '#worker/games/steam-diesel/referee/ledger.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import { LENGTHS, type MoveDraft } from '../move-draft.svelte.ts';
  import VehiclePicker from '../VehiclePicker.svelte';
  import { words } from '../words.ts';

  const { draft, seat, onpay }: { draft: MoveDraft; seat: Seat; onpay: (move: Move) => void } = $props();

  function pay(): void {
    if (!draft.refusal) onpay(draft.take());
  }
</script>

<div class="pad">
  <div class="vehicles" data-repeats><VehiclePicker {seat} size={34} bind:vehicle={draft.vehicle} /></div>
  <div class="hexes" data-repeats>
    <span class="caption" aria-hidden="true">{say(words.hexes)}</span>
    <Segmented
      label={say(words.hexes)}
      options={LENGTHS}
      value={draft.hexes}
      onchange={(chosen) => (draft.hexes = chosen)}
    />
  </div>
  <Button icon={User} aria-pressed={draft.passenger} onclick={() => (draft.passenger = !draft.passenger)}>
    {say(words.passenger)}
  </Button>
  <div class="pay">
    <p class={{ refused: draft.refusal }} role="status" data-testid="price">{tell(draft.quote)}</p>
    <Button kind="primary" size="large" aria-disabled={draft.refusal !== null} onclick={pay}>
      {say(words.pay)}
    </Button>
  </div>
</div>

<style>
  .pad {
    display: grid;
    grid-template: 3fr 2fr auto / minmax(0, 1fr) 80px;
    gap: 4px;
  }
  .vehicles {
    display: grid;
    grid-column: 1 / -1;
  }
  .hexes {
    display: flex;
    border-radius: var(--radius);
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .caption {
    padding-right: 4px;
    text-align: center;
    rotate: 180deg;
    writing-mode: vertical-rl;

    @media (width < 340px) {
      display: none;
    }
  }
  .hexes :global(.segmented) {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(5, 1fr);
    gap: 0;
    padding: 0;
    background: none;
  }
  .pad > :global(button) {
    flex-direction: column;
    padding: 0;
    font-size: 12px;
  }
  /* It raises the price, so it must not be overlooked. */
  .pad > :global(button[type][aria-pressed='true']) {
    background: var(--accent);
    color: var(--on-accent);
  }
  .pad > :global(button svg) {
    width: 26px;
    height: 26px;
  }
  /* On a short screen the choices scroll, and this stays. */
  .pay {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-column: 1 / -1;
    grid-template: 48px / minmax(0, 1fr) 50%;
    gap: 6px;
    background: var(--backdrop);
  }
  p {
    align-self: center;
    padding-left: 4px;
    font-size: 13px;
    font-weight: 600;
    line-height: 1.2;
    text-wrap: balance;
  }
  .refused {
    color: var(--danger);
  }
</style>
