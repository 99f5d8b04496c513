<script lang="ts">
  import { hexName, NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
  import { hexOf, typeOf, unitsOf, type Unit } from '#worker/games/steam-diesel/rules/state.ts';
  import { orderOf } from '#worker/games/steam-diesel/standing-orders/order.ts';
  import { say } from '#renderer/app/language.ts';
  import Token from '../art/Token.svelte';
  import type { InputController } from '../input/controller.svelte.ts';
  import { titleOf } from '../words/names.ts';
  import { panelWords } from '../words/panel.ts';

  const { controller }: { controller: InputController } = $props();
  const { calm, seat, idle, orders } = $derived(controller.orderBook);
  const units = $derived(unitsOf(calm, seat).filter((unit) => hexOf(calm, unit) !== NO_HEX));

  function stateOf(unit: Unit): string {
    if (idle.includes(hexOf(calm, unit))) return 'idle';
    return orderOf(orders, unit) ? 'ordered' : 'done';
  }

  function choose(event: MouseEvent, unit: Unit): void {
    const hex = hexOf(controller.session.view, unit);
    if (hex === NO_HEX) return;
    if (event.shiftKey) controller.toggle(hex);
    else controller.select([unit]);
    controller.pointAt(hex);
  }
</script>

<div class="army" role="group" aria-label={say(panelWords.army)} data-testid="army">
  {#each units as unit (unit)}
    {const { id } = $derived(typeOf(calm, unit))}
    {const state = $derived(stateOf(unit))}
    {const label = $derived(
      say(panelWords.unitState, {
        piece: titleOf(id),
        hex: hexName(calm.map.grid, hexOf(calm, unit)),
        state,
      }),
    )}
    <button
      type="button"
      class={state}
      title={label}
      aria-label={label}
      aria-pressed={controller.units.includes(unit)}
      data-testid="unit-{unit}"
      onclick={(event) => choose(event, unit)}
    >
      <Token {id} {seat} size={24} />
    </button>
  {/each}
</div>

<style>
  .army {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(27px, 1fr));
  }
  button {
    position: relative;
    display: grid;
    place-items: center;
    height: 29px;
    border-radius: 5px;
  }
  button:hover,
  button[aria-pressed='true'] {
    background: color-mix(in srgb, var(--accent) 45%, transparent);
  }
  button:not(.idle) :global(img) {
    opacity: 0.45;
  }
  .ordered::after {
    position: absolute;
    right: 0;
    bottom: 1px;
    border: 4px solid transparent;
    border-right: 0;
    border-left: 7px solid var(--accent);
    content: '';
  }
</style>
