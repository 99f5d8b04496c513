<script lang="ts">
  import type { Ruleset } from '#worker/core/ruleset.ts';
  import { rulesOf } from '#worker/games/steam-diesel/rules/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import Rule from '#renderer/play/rulebook/Rule.svelte';
  import RuleSection from '#renderer/play/rulebook/RuleSection.svelte';
  import { battle, marching } from './battle.ts';
  import { FIGURES } from './figures.ts';
  import Illustration from './Illustration.svelte';
  import { preparation, unitChapter } from './preparation.ts';
  import UnitTable from './UnitTable.svelte';
  import { valuesOf } from './values.ts';

  const { ruleset }: { ruleset: Ruleset } = $props();
  const values = $derived(valuesOf(rulesOf(ruleset)));

  const goal = {
    en: 'Destroy the enemy’s headquarters or whole army. Vehicles pay for every hex they drive, so the side that holds the mines and wells is the side that moves.',
    ru: 'Уничтожьте штаб противника или всё его войско. Техника платит за каждый гекс пути, поэтому ездит тот, у кого шахты и колодцы.',
  };
</script>

<p>{say(goal)}</p>
<RuleSection title={unitChapter.title}>
  {#each unitChapter.rules as rule (rule.id)}<Rule {...rule} {values} />{/each}
  <UnitTable rules={rulesOf(ruleset)} />
</RuleSection>
{#each [...preparation, ...battle] as { title, figure: name, rules } (title)}
  {#snippet figure()}{#if name}<Illustration {...FIGURES[name]} {ruleset} />{/if}{/snippet}
  <RuleSection {title} figure={name && figure}>
    {#each rules as rule (rule.id)}<Rule {...rule} {values} />{/each}
  </RuleSection>
{/each}
<RuleSection title={marching.title}>
  {#each marching.paragraphs as paragraph (paragraph)}<p>{say(paragraph)}</p>{/each}
</RuleSection>
