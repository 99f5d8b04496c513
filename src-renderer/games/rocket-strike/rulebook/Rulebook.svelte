<script lang="ts">
  import type { Ruleset } from '#worker/core/ruleset.ts';
  import { BLUE, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { ROUND_MINUTES, rulesOf } from '#worker/games/rocket-strike/rules/ruleset.ts';
  import { HOURS } from '#worker/games/rocket-strike/rules/setup.ts';
  import { say } from '#renderer/app/language.ts';
  import Rule from '#renderer/play/rulebook/Rule.svelte';
  import RuleSection from '#renderer/play/rulebook/RuleSection.svelte';
  import Legend from '../board/grid/Legend.svelte';
  import StillGrid from '../board/grid/StillGrid.svelte';
  import StillMap from '../board/map/StillMap.svelte';
  import RocketStatus from '../panel/RocketStatus.svelte';
  import { chapters, overview } from './chapters.ts';
  import { sampleViews } from './sample.ts';

  const { ruleset }: { ruleset: Ruleset } = $props();
  const values = $derived({ ...rulesOf(ruleset), ...HOURS, roundMinutes: ROUND_MINUTES });
  const view = sampleViews()[RED];
</script>

<p>{say(overview)}</p>
{#each chapters as { picture, title, rules } (picture)}
  <RuleSection {title}>
    {#snippet figure()}
      {#if picture === 'plan'}
        <StillGrid range={view.range} owner={RED} showsLayout />
      {:else if picture === 'map'}
        <StillMap {view} />
      {:else if picture === 'rocket'}
        <RocketStatus {view} side={RED} />
      {:else if picture === 'scope'}
        <div><StillGrid range={view.range} owner={BLUE} /></div>
        <Legend />
      {:else if picture === 'squads'}
        <StillMap {view} crop="200 130 240 250" />
      {:else}
        <StillMap {view} crop="410 30 230 170" />
      {/if}
    {/snippet}
    {#each rules as rule (rule.id)}<Rule {...rule} {values} />{/each}
  </RuleSection>
{/each}
