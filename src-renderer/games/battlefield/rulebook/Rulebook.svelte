<script lang="ts">
  import type { BattleRuleset } from '#worker/games/battlefield/rules/ruleset.ts';
  import { setGround } from '#renderer/play/ground/context.ts';
  import Rule from '#renderer/play/rulebook/Rule.svelte';
  import RuleSection from '#renderer/play/rulebook/RuleSection.svelte';
  import Position from '../board/Position.svelte';
  import { SCENES } from '../board/scenes.ts';
  import { CHAPTERS, valuesOf, type Chapter } from './chapters.ts';
  import TroopTable from './TroopTable.svelte';

  const { ruleset }: { ruleset: BattleRuleset } = $props();
  const values = $derived(valuesOf(ruleset));
  // The pictures are of the rules, even when the book is opened in a mission.
  setGround(() => ({}));
</script>

{#snippet rulesOf({ rules }: Chapter)}
  {#each Object.entries(rules) as [id, { holds, ...rule }] (id)}
    {#if holds?.(ruleset) ?? true}<Rule {id} {...rule} {values} />{/if}
    {#if id === 'B7'}<TroopTable {ruleset} />{/if}
  {/each}
{/snippet}

{#each CHAPTERS as chapter (chapter)}
  {const { title, picture } = $derived(chapter)}
  {#if picture}
    <RuleSection {title}>
      {@render rulesOf(chapter)}
      {#snippet figure()}
        <div>
          <Position {...SCENES[picture.scene](ruleset.numbers['zone.columns'])} frame={picture.frame} />
        </div>
      {/snippet}
    </RuleSection>
  {:else}
    <RuleSection {title}>{@render rulesOf(chapter)}</RuleSection>
  {/if}
{/each}

<style>
  div {
    border-radius: var(--radius);
  }
</style>
