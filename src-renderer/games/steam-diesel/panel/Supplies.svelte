<script lang="ts">
  import { NEUTRAL } from '#worker/games/steam-diesel/rules/map.ts';
  import { incomeOf } from '#worker/games/steam-diesel/rules/score.ts';
  import { stockOf } from '#worker/games/steam-diesel/rules/state.ts';
  import { RESOURCES, type Resource } from '#worker/games/steam-diesel/rules/units.ts';
  import { needOf } from '#worker/games/steam-diesel/standing-orders/quote.ts';
  import { say } from '#renderer/app/language.ts';
  import Token from '../art/Token.svelte';
  import type { OrderBook } from '../input/order-book.svelte.ts';
  import { latestTurns } from '../input/session.ts';
  import { resourceNames } from '../words/names.ts';
  import { panelWords } from '../words/panel.ts';

  const { orderBook }: { orderBook: OrderBook } = $props();
  const { session, seat } = $derived(orderBook);
  const moves = $derived(latestTurns(session, 1).filter((event) => event.kind === 'moved'));

  function spent(resource: Resource): number {
    const paid = moves.filter((move) => move.piece.seat === seat && move.resource === resource);
    return paid.reduce((sum, move) => sum + move.cost, 0);
  }
</script>

<table class="ruled" aria-label={say(panelWords.ledger)} data-testid="ledger" data-thing="ledger">
  <thead>
    <tr>
      <th scope="col" class="caption">{say(panelWords.ledger)}</th>
      <th scope="col">{say(panelWords.stock)}</th>
      <th scope="col">{say(panelWords.income)}</th>
      <th scope="col">{say(panelWords.spent)}</th>
      <th scope="col" title={say(panelWords.neededNote)}>{say(panelWords.needed)}</th>
    </tr>
  </thead>
  <tbody>
    {#each RESOURCES as resource (resource)}
      {const stock = $derived(stockOf(session.view, seat, resource))}
      {const need = $derived(orderBook.quotes && needOf(orderBook.quotes, resource))}
      <tr data-testid="ledger-{resource}" style:--resource="var(--{resource})">
        <th scope="row">
          <span><Token id={resource} seat={NEUTRAL} size={18} />{say(resourceNames[resource])}</span>
        </th>
        <td class="stock">{stock}</td>
        <td>+{incomeOf(session.view, seat, resource)}</td>
        <td>{spent(resource)}</td>
        <td class={{ short: (need ?? 0) > stock }}>{need ?? '…'}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 13px;
    text-align: right;
  }
  thead th:not(.caption) {
    color: var(--muted);
    font-size: 11px;
    font-weight: 500;
  }
  th:first-child {
    padding-left: 0;
  }
  span {
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: 550;
  }
  .stock {
    color: var(--resource);
    font-size: 18px;
    font-weight: 700;
  }
  .short {
    color: var(--warning);
    font-weight: 650;
  }
</style>
