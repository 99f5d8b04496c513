<script lang="ts">
  import type { Phrase } from '#worker/core/phrase.ts';
  import type { Ruleset } from '#worker/core/ruleset.ts';
  import { isBuilding, nameOf, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
  import { rulesOf } from '#worker/games/leviathan/rules/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import Emblem from '../art/Emblem.svelte';
  import { descriptions, specFigures } from '../words/descriptions.ts';
  import { ruleValues } from '../words/rule-values.ts';
  import { words } from '../words/words.ts';
  import { chapters } from './words.ts';

  /** The rulebook's table of buildings or of spawn. */
  const { ruleset, kinds }: { ruleset: Ruleset; kinds: readonly Kind[] } = $props();
  const { specs, spawnByFace } = $derived(rulesOf(ruleset));

  function figuresOf(kind: Kind): [Phrase, number | string][] {
    const figures = specFigures(specs[kind]);
    if (isBuilding(kind)) return figures;
    const faces = spawnByFace.flatMap((spawn, index) => (spawn === kind ? index + 1 : []));
    const unpaid = figures.filter(([label]) => label !== words.cost && label !== words.power);
    return [[chapters.die, [...new Set([faces[0], faces.at(-1)])].join('–') || '—'], ...unpaid];
  }
</script>

<table class="ruled">
  <thead>
    <tr>
      <td colspan="2"></td>
      {#each figuresOf(kinds[0]) as [label] (label)}<th class="figure muted" scope="col">
          {say(label)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each kinds as kind (kind)}
      <tr>
        <th scope="row"><span><Emblem {kind} size="30px" />{say(nameOf(kind))}</span></th>
        <td>{say(descriptions[kind], ruleValues(ruleset))}</td>
        {#each figuresOf(kind) as [label, value] (label)}<td class="figure">{value}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 13px;
  }
  th,
  td {
    padding: 3px 6px;
  }
  span {
    display: flex;
    align-items: center;
    gap: 8px;
    white-space: nowrap;
  }
  .figure {
    text-align: center;
    white-space: nowrap;
  }
</style>
