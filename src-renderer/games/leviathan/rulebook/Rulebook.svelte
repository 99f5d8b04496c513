<script lang="ts">
  import type { Ruleset } from '#worker/core/ruleset.ts';
  import { run } from '#worker/games/leviathan/rules/actions.ts';
  import { tryAction } from '#worker/games/leviathan/rules/forecast.ts';
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import * as kinds from '#worker/games/leviathan/rules/kinds.ts';
  import { rulesOf } from '#worker/games/leviathan/rules/ruleset.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { say } from '#renderer/app/language.ts';
  import Rule from '#renderer/play/rulebook/Rule.svelte';
  import RuleSection from '#renderer/play/rulebook/RuleSection.svelte';
  import Diagram from '../board/Diagram.svelte';
  import { fixedPosition } from '../board/scene.ts';
  import Catalogue from './Catalogue.svelte';
  import { chapters, primer, rulebookValues, rules } from './words.ts';

  const { ruleset }: { ruleset: Ruleset } = $props();
  const values = $derived(rulebookValues(ruleset));
  const { AMPLIFIER, BASE, CRYO, CUB, FACTORY, GENERATOR, GUN, HIVE, NEST } = kinds;

  const opening = $derived(
    fixedPosition(ruleset, 7, 0, {
      c4: BASE,
      c3: GENERATOR,
      d4: FACTORY,
      d3: AMPLIFIER,
      d2: GENERATOR,
      e3: GENERATOR,
    }),
  );
  const cross = $derived(
    fixedPosition(ruleset, 7, 0, {
      d4: AMPLIFIER,
      d3: GENERATOR,
      e4: GENERATOR,
      d5: GENERATOR,
      c4: GENERATOR,
    }),
  );
  const amplified = $derived(tryAction(cross, run(gridOf(cross).centre)).after);
  const spiral = $derived(fixedPosition(ruleset, 7, 6, { d4: BASE, c1: kinds.ACCELERATOR }));
  const cub = $derived(fixedPosition(ruleset, 7, 5, { d4: BASE, c4: GENERATOR, d3: FACTORY, b1: CUB }));
  const lairs = $derived(fixedPosition(ruleset, 7, 7, { d4: BASE, d3: GUN, b1: HIVE, e1: NEST }));
  const frozen = $derived.by(() => {
    const cells = ['b3', 'c3', 'd3', 'e3', 'f3', 'c4', 'e4', 'b4', 'f4'].slice(
      0,
      rulesOf(ruleset).cryosToWin,
    );
    return fixedPosition(ruleset, 7, 0, {
      d4: BASE,
      ...Object.fromEntries(cells.map((cell) => [cell, CRYO])),
    });
  });
</script>

{#snippet numbered(numbers: number[])}
  {#each numbers as number (number)}<Rule id="L{number}" {...rules[`L${number}`]} {values} />{/each}
{/snippet}

{#snippet diagram(state: State, crop?: [number, number, number, number], withForecast = false)}
  <div><Diagram {state} {crop} {withForecast} /></div>
{/snippet}

<RuleSection title={chapters.start}>
  {#snippet figure()}{@render diagram(opening, [1.5, 0.8, 4, 3.4])}{/snippet}
  {#each primer as advice (advice)}<p>{say(advice, values)}</p>{/each}
</RuleSection>
<RuleSection title={chapters.map}>{@render numbered([1, 2, 3, 4])}</RuleSection>
<RuleSection title={chapters.buildings}>
  {@render numbered([5, 6, 7, 8])}
  <Catalogue {ruleset} kinds={[BASE, ...kinds.BUILDABLE]} />
  {@render numbered([9])}
</RuleSection>
<RuleSection title={chapters.amplifiers}>
  {#snippet figure()}{@render diagram(amplified, [1.5, 1.9, 4, 3.2])}{/snippet}
  {@render numbered([10, 11])}
</RuleSection>
<RuleSection title={chapters.monster}>
  {#snippet figure()}{@render diagram(spiral, undefined, true)}{/snippet}
  {@render numbered([12, 13, 14, 15, 20])}
</RuleSection>
<RuleSection title={chapters.spawn}>
  <Catalogue {ruleset} kinds={kinds.SPAWN} />
  {@render numbered([16, 17, 18])}
</RuleSection>
<RuleSection title={chapters.cubs}>
  {#snippet figure()}{@render diagram(cub, [0, 0, 5, 4], true)}{/snippet}
  {@render numbered([19])}
</RuleSection>
<RuleSection title={chapters.interception}>
  {#snippet figure()}{@render diagram(lairs, [0, 0, 5, 4], true)}{/snippet}
  {@render numbered([21, 22, 23])}
</RuleSection>
<RuleSection title={chapters.end}>
  {#snippet figure()}{@render diagram(frozen, [0.9, 1.9, 5.2, 2.2])}{/snippet}
  {@render numbered([24, 25, 26])}
</RuleSection>

<style>
  div {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
