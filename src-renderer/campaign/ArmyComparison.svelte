<script lang="ts">
  import type { Strengths } from '#worker/campaign/campaign.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { campaignWords as words } from './words.ts';

  /** The two armies side by side. `seat` is the player's, and `oncamp` is given unless the camp is on show. */
  const { strengths, seat, oncamp }: { strengths: Strengths; seat: number; oncamp?: () => void } = $props();
  const { own, enemy, unspent } = $derived(strengths);
</script>

<div class="odds" data-testid="odds">
  <p>
    <span>{say(words.ownStrength, { own })}</span>
    <span>{say(words.enemyStrength, { enemy })}</span>
  </p>
  <div class="bar" aria-hidden="true">
    <span style:flex={own} style:background="var(--seat-{seat})"></span>
    <span style:flex={enemy} style:background="var(--seat-{1 - seat})"></span>
  </div>
  {#if unspent > 0}<p class={own < enemy ? 'short' : 'muted'}>{say(words.unspent, { unspent })}</p>{/if}
  {#if unspent > 0 && own < enemy && oncamp}<Button onclick={oncamp}>{say(words.recruitFirst)}</Button>{/if}
</div>

<style>
  .odds {
    display: grid;
    gap: 4px;
    font-size: 13px;
  }
  p {
    display: flex;
    justify-content: space-between;
  }
  .bar {
    display: flex;
    gap: 2px;
    height: 6px;
  }
  .bar span {
    border-radius: 3px;
  }
  .short {
    color: var(--warning);
  }
</style>
