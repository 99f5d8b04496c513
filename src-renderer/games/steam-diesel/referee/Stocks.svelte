<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { incomeOf, type Accounts } from '#worker/games/steam-diesel/referee/accounts.ts';
  import { RESOURCES } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import SideName from '#renderer/desk/SideName.svelte';
  import { resourceNames } from '../words/names.ts';
  import { resourceIcons } from './icons.ts';
  import { words } from './words.ts';

  /** From here on a number is set smaller on a phone, to stay beside its icon. */
  const LONG_STOCK = 1000;

  const { accounts, seat, name }: { accounts: Accounts; seat: Seat; name: string } = $props();
</script>

<section class={['card', { acting: accounts.actor === seat }]} style:--side="var(--seat-{seat})">
  <h2><SideName side={seat} {name} least={0.75} /></h2>
  {#each RESOURCES as resource (resource)}
    {const Icon = $derived(resourceIcons[resource])}
    {const stock = $derived(accounts.stocks[seat][resource])}
    <div style:--resource="var(--{resource})">
      <Icon aria-hidden={true} />
      <strong class={{ long: stock >= LONG_STOCK }} data-testid="{resource}-{seat}">{stock}</strong>
      <p>
        {say(resourceNames[resource])}<br />
        <span class="muted">{say(words.perTurn, { income: incomeOf(accounts, seat, resource) })}</span>
      </p>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: space-evenly;
    padding: 8px 16px;
  }
  .acting {
    border-color: var(--side);
    background: color-mix(in srgb, var(--surface), var(--side) 8%);
    box-shadow: inset 0 0 0 1px var(--side);
  }
  h2 {
    grid-column: span 2;
    font-size: 21px;
    line-height: 1.4;
  }
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    font-size: 13px;
    line-height: 1.3;
    white-space: nowrap;
  }
  div :global(svg) {
    flex: none;
    width: 32px;
    height: 32px;
    color: var(--resource);
  }
  strong {
    font-size: 38px;
    font-variant-numeric: tabular-nums;
  }

  :global(.phone) {
    section {
      align-content: space-between;
      gap: 2px 4px;
      padding: 6px 8px;
    }
    h2 {
      font-size: 14px;
      line-height: 1;
    }
    h2 :global(span) {
      max-width: 100%;
    }
    h2 :global(bdi) {
      overflow: hidden;
      line-height: 1.25;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    div {
      flex-wrap: wrap;
      gap: 0 2px;
      font-size: 11px;
    }
    div :global(svg) {
      width: 18px;
      height: 18px;
    }
    strong {
      font-size: 24px;
      line-height: 1.1;
    }
    .long {
      font-size: 18px;
    }
    p {
      flex-basis: 100%;
    }
    /* The icons tell fuel from water, and the names are still spoken. */
    @media (height < 600px) {
      p {
        font-size: 0;
      }
      p span {
        font-size: 11px;
      }
    }
  }
</style>
