<script lang="ts">
  import type { Accounts } from '#worker/games/steam-diesel/referee/accounts.ts';
  import { VEHICLES, type Move } from '#worker/games/steam-diesel/referee/ledger.ts';
  import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { playSound } from '#renderer/app/sound.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import { LENGTHS, MoveDraft } from './move-draft.svelte.ts';
  import VehiclePicker from './VehiclePicker.svelte';
  import { words } from './words.ts';

  const { accounts, onpay }: { accounts: Accounts; onpay: (move: Move) => void } = $props();
  const draft = new MoveDraft(() => accounts);
  let payButton: HTMLElement | undefined;

  /** Clears the form, and makes Enter pay. */
  export function reset(): void {
    draft.reset();
    focusPay();
  }

  /** Else Enter would press whatever was last reached by Tab, such as End turn. */
  function focusPay(): void {
    payButton?.focus();
  }

  const thenFocusPay =
    (run: (key: string) => void) =>
    (key: string): void => {
      run(key);
      focusPay();
    };

  /** As in any form, Enter on a choice submits it. Space works the switch. */
  function payOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    pay();
  }

  function pay(): void {
    if (draft.refusal) playSound('bad');
    else onpay(draft.take());
  }

  function cycleVehicle(key: string): void {
    const next =
      VEHICLES.findIndex(({ id }) => id === draft.vehicle) + (key === 'V' ? 1 : VEHICLES.length - 1);
    draft.vehicle = VEHICLES[next % VEHICLES.length].id;
  }

  useShortcuts([
    { keys: ['V', 'Shift+V'], label: words.nextVehicle, run: thenFocusPay(cycleVehicle) },
    {
      keys: [...'1234567890'],
      label: words.hexesKeys,
      run: thenFocusPay((key) => (draft.hexes = Number(key) || STANDARD_RULES.vehicleSteps)),
    },
    { keys: ['P'], label: words.passenger, run: thenFocusPay(() => (draft.passenger = !draft.passenger)) },
    { keys: ['M', 'Enter'], label: words.pay, once: true, run: pay },
  ]);
</script>

<section class="card" onkeydowncapture={payOnEnter}>
  <h2 class="caption">{say(words.move)}</h2>
  <VehiclePicker seat={accounts.actor} bind:vehicle={draft.vehicle} />
  <div class="row">
    <span class="label">{say(words.hexes)}</span>
    <div class="lengths">
      <Segmented
        label={say(words.hexes)}
        options={LENGTHS}
        value={draft.hexes}
        onchange={(chosen) => (draft.hexes = chosen)}
      />
    </div>
    <span class="label">{say(words.passenger)}</span>
    <Switch
      label={say(words.passenger)}
      checked={draft.passenger}
      onchange={(checked) => (draft.passenger = checked)}
    />
  </div>
  <div class="row">
    <p class={{ refused: draft.refusal }} role="status" data-testid="price">
      {tell(draft.quote)}
    </p>
    <Button
      kind="primary"
      size="large"
      shortcut="M"
      aria-disabled={draft.refusal !== null}
      onclick={pay}
      {@attach (button: HTMLElement) => void (payButton = button)}
    >
      {say(words.pay)}
    </Button>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr auto auto / minmax(0, 1fr);
    gap: 10px;
    padding: 12px 16px 14px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .label {
    font-weight: 550;
  }
  .lengths {
    flex: 1;
    margin-right: 16px;
  }
  p {
    flex: 1;
    font: 700 26px / 1.2 var(--font-display);
    font-variant-numeric: lining-nums;
  }
  .refused {
    color: var(--danger);
  }
</style>
