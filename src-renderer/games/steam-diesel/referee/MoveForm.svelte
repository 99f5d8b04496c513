<script lang="ts">
  import { priceOf, whyNotEnter, type Accounts } from '#worker/games/steam-diesel/referee/accounts.ts';
  import { VEHICLES, type Move } from '#worker/games/steam-diesel/referee/ledger.ts';
  import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { playSound } from '#renderer/app/sound.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import VehiclePicker from './VehiclePicker.svelte';
  import { words } from './words.ts';

  const LENGTHS = Array.from({ length: STANDARD_RULES.vehicleSteps }, (_, index) => index + 1);

  const { accounts, onpay }: { accounts: Accounts; onpay: (move: Move) => void } = $props();
  let vehicle = $state(VEHICLES[0].id);
  let hexes = $state(1);
  let passenger = $state(false);
  let payButton: HTMLElement | undefined;

  const move: Move = $derived({ kind: 'move', vehicle, hexes, passenger });
  const { resource, cost } = $derived(priceOf(move));
  const refusal = $derived(whyNotEnter(accounts, move));
  const left = $derived(accounts.stocks[accounts.actor][resource] - cost);

  /** Leaves nothing of one player's move for the next, and makes Enter pay. */
  export function reset(): void {
    [vehicle, hexes, passenger] = [VEHICLES[0].id, 1, false];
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

  /** The passenger does not carry over, or the next move would cost double unnoticed. */
  function pay(): void {
    if (refusal) return playSound('bad');
    onpay(move);
    passenger = false;
  }

  function cycleVehicle(key: string): void {
    const next = VEHICLES.findIndex(({ id }) => id === vehicle) + (key === 'V' ? 1 : VEHICLES.length - 1);
    vehicle = VEHICLES[next % VEHICLES.length].id;
  }

  useShortcuts([
    { keys: ['V', 'Shift+V'], label: words.nextVehicle, run: thenFocusPay(cycleVehicle) },
    {
      keys: [...'1234567890'],
      label: words.hexesKeys,
      run: thenFocusPay((key) => (hexes = Number(key) || STANDARD_RULES.vehicleSteps)),
    },
    { keys: ['P'], label: words.passenger, run: thenFocusPay(() => (passenger = !passenger)) },
    { keys: ['M', 'Enter'], label: words.pay, once: true, run: pay },
  ]);
</script>

<section class="card" onkeydowncapture={payOnEnter}>
  <h2 class="caption">{say(words.move)}</h2>
  <VehiclePicker seat={accounts.actor} bind:vehicle />
  <div class="row">
    <span class="label">{say(words.hexes)}</span>
    <div class="lengths">
      <Segmented
        label={say(words.hexes)}
        options={LENGTHS.map((value) => ({ value, label: String(value) }))}
        value={hexes}
        onchange={(chosen) => (hexes = chosen)}
      />
    </div>
    <span class="label">{say(words.passenger)}</span>
    <Switch label={say(words.passenger)} checked={passenger} onchange={(checked) => (passenger = checked)} />
  </div>
  <div class="row">
    <p class={{ refused: refusal }} role="status" data-testid="price">
      {refusal ? tell(refusal) : say(words.leaves, { cost, resource, left })}
    </p>
    <Button
      kind="primary"
      size="large"
      shortcut="M"
      aria-disabled={refusal !== null}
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
