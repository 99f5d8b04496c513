<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { incomeOf, type Accounts } from '#worker/games/steam-diesel/referee/accounts.ts';
  import { RESOURCES } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import SideName from '#renderer/desk/SideName.svelte';
  import { resourceNames } from '../words/names.ts';
  import { resourceIcons } from './icons.ts';
  import { words } from './words.ts';

  const { accounts, seat, name }: { accounts: Accounts; seat: Seat; name: string } = $props();
</script>

<section class={['card', { acting: accounts.actor === seat }]} style:--side="var(--seat-{seat})">
  <h2><SideName side={seat} {name} least={0.75} /></h2>
  {#each RESOURCES as resource (resource)}
    {const Icon = $derived(resourceIcons[resource])}
    <div style:--resource="var(--{resource})">
      <Icon aria-hidden={true} />
      <strong data-testid="{resource}-{seat}">{accounts.stocks[seat][resource]}</strong>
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
</style>
