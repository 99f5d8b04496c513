<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HouseRule } from '#worker/core/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import { describeValue, houseWords as words } from './house-words.ts';

  /** `after` ends each line, such as with a button. */
  const { rules, after }: { rules: readonly HouseRule[]; after?: Snippet<[HouseRule]> } = $props();
</script>

<ul role="list" data-testid="house-rules">
  {#each rules as rule (rule.name)}
    {const { standard, value } = $derived(rule)}
    <li>
      <p>
        {say(standard.words)} — <b>{describeValue(standard, value)}</b>
        {#if !standard.isSwitch}<span class="muted">
            {say(words.instead, { standard: standard.value })}
          </span>{/if}
        {#if standard.mark === 'given'}<span class="departs">{say(words.departs)}</span>{/if}
      </p>
      {@render after?.(rule)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 260px), 1fr));
    gap: 6px 20px;
    font-size: 13px;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .departs {
    display: block;
    color: var(--warning);
    font-size: 12px;
  }
</style>
