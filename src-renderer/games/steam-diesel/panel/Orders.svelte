<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { hexName } from '#worker/games/steam-diesel/rules/hex.ts';
  import { hexOf, typeOf } from '#worker/games/steam-diesel/rules/state.ts';
  import { unitsUnder, type Order } from '#worker/games/steam-diesel/standing-orders/order.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Token from '../art/Token.svelte';
  import type { InputController } from '../input/controller.svelte.ts';
  import { titleOf } from '../words/names.ts';
  import { panelWords } from '../words/panel.ts';

  const { controller }: { controller: InputController } = $props();
  const { orderBook, session } = $derived(controller);
  const { calm, seat } = $derived(orderBook);
  /** Those that need the player come first. */
  const rows = $derived(
    orderBook.outlooks
      .toSorted((one, other) => Number(one.status === 'going') - Number(other.status === 'going'))
      .map(({ order, status }) => {
        const quote = orderBook.quotes?.find((one) => one.order === order);
        return {
          order,
          status: status === 'going' ? (quote?.outcome ?? 'counting') : status,
          turns: quote?.turns ?? 0,
        };
      }),
  );

  function show({ unit }: Order): void {
    controller.select([unit]);
    controller.pointAt(hexOf(calm, unit));
  }

  function carryOn(): void {
    if (session.canAct) void orderBook.carryOn();
  }

  useShortcuts([{ keys: ['O'], label: panelWords.carryOnKey, once: true, run: carryOn }]);
</script>

{#if rows.length > 0}
  <section data-testid="orders">
    <header>
      <h2 class="caption">{say(panelWords.orders)}</h2>
      <Button
        size="small"
        shortcut="O"
        title={say(panelWords.carryOnKey)}
        disabled={!session.canAct}
        data-testid="carry-on"
        onclick={carryOn}
      >
        {say(panelWords.carryOn)}
      </Button>
    </header>
    <ul role="list">
      {#each rows as { order, status, turns } (order.unit)}
        <li data-testid="order">
          <button type="button" class="order" onclick={() => show(order)}>
            {#each unitsUnder(order) as unit (unit)}
              <Token id={typeOf(calm, unit).id} {seat} size={20} />
              <span class="spoken-only">{say(titleOf(typeOf(calm, unit).id))}</span>
            {/each}
            <span class="truncated">
              {say(panelWords.order, { kind: order.kind, hex: hexName(calm.map.grid, order.goal) })}
            </span>
            {#if order.kind !== 'hold' || status === 'contact'}
              <span class={['status', { halted: status !== 'done' && status !== 'counting' }]}>
                {say(panelWords.orderStatus, { status: status.replace('-', '_'), turns })}
              </span>
            {/if}
          </button>
          <Button
            kind="quiet"
            size="small"
            icon={X}
            label={say(panelWords.cancel)}
            disabled={!session.canAct}
            onclick={() => orderBook.act([], [order.unit])}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  header,
  li,
  .order {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  header {
    justify-content: space-between;
  }
  .order {
    position: relative;
    flex: 1;
    min-width: 0;
    height: 26px;
    font-size: 12.5px;
  }
  .status {
    flex: none;
    margin-left: auto;
    color: var(--muted);
  }
  .halted {
    color: var(--danger);
    font-weight: 650;
  }
</style>
