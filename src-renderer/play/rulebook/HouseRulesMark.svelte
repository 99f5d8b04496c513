<script lang="ts">
  import type { Game } from '#worker/core/game.ts';
  import { hasHouseRules, type Ruleset } from '#worker/core/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import { runMenuCommand } from '#renderer/app/menu.svelte.ts';
  import { houseWords } from './house-words.ts';

  /** Says that house rules are in force, and opens the rulebook, which lists them. */
  const { game, ruleset }: { game: Game; ruleset: Ruleset } = $props();
</script>

{#if hasHouseRules(game.ruleTables, ruleset)}
  <button
    type="button"
    data-testid="house-mark"
    title={say(houseWords.inForce)}
    onclick={() => runMenuCommand('rules')}
  >
    {say(houseWords.houseRules)}
  </button>
{/if}

<style>
  button {
    flex: none;
    width: fit-content;
    padding: 0 7px;
    border-radius: 9px;
    box-shadow: inset 0 0 0 1px currentColor;
    color: var(--warning);
    font-weight: 550;
    white-space: nowrap;
  }
</style>
