<script lang="ts">
  import type { Phrase } from '#worker/core/phrase.ts';
  import {
    buyCart,
    canBuyCart,
    CART_PRICE,
    countOf,
    dearestFirst,
    ransom,
    ransomOf,
    totalOf,
    type Stock,
    type Warband,
  } from '#worker/games/battlefield/campaign/warband.ts';
  import type { BattleRuleset } from '#worker/games/battlefield/rules/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import TroopName from '../art/TroopName.svelte';
  import Carts from './Carts.svelte';
  import { campWords as words } from './words.ts';

  interface Props {
    ruleset: BattleRuleset;
    warband: Warband;
    onchange: (warband: Warband) => void;
  }

  const { ruleset, warband, onchange }: Props = $props();
</script>

{#snippet list(stock: Stock, whenEmpty: Phrase)}
  {#each dearestFirst(ruleset).filter((type) => countOf(stock, type) > 0) as type (type)}
    <p class="line"><TroopName {type} /> <b>{countOf(stock, type)}</b></p>
  {:else}
    <p class="muted">{say(whenEmpty)}</p>
  {/each}
{/snippet}

<section data-testid="camp-prisoners">
  <h2 class="caption">{say(words.prisoners)}</h2>
  {@render list(warband.prisoners, words.noPrisoners)}
  {#if totalOf(warband.prisoners) > 0}
    <Button data-testid="ransom" onclick={() => onchange(ransom(ruleset, warband))}>
      {say(words.ransom, { silver: ransomOf(ruleset, warband) })}
    </Button>
  {/if}
</section>
<section data-testid="camp-carts">
  <h2 class="caption">{say(words.carts)}</h2>
  <Carts {ruleset} {warband} />
  {@render list(warband.weapons, words.noWeapons)}
  <Button data-testid="buy-cart" disabled={!canBuyCart(warband)} onclick={() => onchange(buyCart(warband))}>
    {say(words.buyCart, { price: CART_PRICE })}
  </Button>
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    padding: 10px 12px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 13px;
  }
  .line {
    display: flex;
    justify-content: space-between;
  }
</style>
