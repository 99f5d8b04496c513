<script lang="ts">
  import Wagon from '~icons/game-icons/old-wagon';
  import { totalOf, type Warband } from '#worker/games/battlefield/campaign/warband.ts';
  import type { BattleRuleset } from '#worker/games/battlefield/rules/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import { campWords } from './words.ts';

  const { ruleset, warband }: { ruleset: BattleRuleset; warband: Warband } = $props();
  const room = $derived(ruleset.numbers['cart.weapons']);
  const load = $derived(totalOf(warband.weapons));
</script>

<div class="train">
  {#each { length: warband.carts }, cart}
    <span class="cart" style:--full={Math.min(1, Math.max(0, load / room - cart))}>
      <Wagon aria-hidden="true" />
    </span>
  {/each}
</div>
<p class="muted" data-testid="cart-load">
  {say(campWords.cartLoad, { load, room: warband.carts * room })}
</p>

<style>
  .train {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
  }
  .cart {
    display: flex;
    padding-bottom: 4px;
    background: linear-gradient(to right, var(--accent) calc(100% * var(--full)), var(--line) 0) bottom / 100%
      4px no-repeat;
    font-size: 30px;
  }
</style>
