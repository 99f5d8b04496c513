<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
  import { EMPTY, isSpawn, nameOf, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
  import { leviathanCell, type State } from '#worker/games/leviathan/rules/state.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Emblem from '../art/Emblem.svelte';
  import { figuresAt, namesAt, remarksAt, type Forecast } from '../board/forecast.ts';
  import { descriptions, specFigures } from '../words/descriptions.ts';
  import { ruleValues } from '../words/rule-values.ts';
  import { words } from '../words/words.ts';

  /** Tells of a cell, or else of a kind of piece, or else shows its children. */
  interface Props {
    view: State;
    forecast: Forecast;
    cell: Cell | null;
    blueprint: Kind | null;
    children: Snippet;
  }

  const { view, forecast, cell, blueprint, children }: Props = $props();
</script>

{#snippet about(kind: Kind | null, title: string, figures: readonly [Phrase, number | string][])}
  <h2>
    {#if kind !== EMPTY}<Emblem {kind} size="26px" />{/if}<span class="truncated">{title}</span>
  </h2>
  {#if kind}<p>{say(descriptions[kind], ruleValues(view.ruleset))}</p>{/if}
  <p class="figures muted">
    {#each figures as [label, value] (label)}<span>{say(label)} <b>{value}</b></span>{/each}
  </p>
{/snippet}

<section data-testid="inspector">
  {#if cell !== null}
    {const names = $derived(namesAt(view, cell).map((name) => say(name)))}
    {@render about(
      view.kind[cell] || (cell === leviathanCell(view) ? null : EMPTY),
      `${gridOf(view).name(cell)} · ${names.join(', ')}`,
      figuresAt(view, cell),
    )}
    <p class="remarks">{remarksAt(view, forecast, cell).map(tell).join(' · ')}</p>
  {:else if blueprint !== null}
    {const spec = $derived(view.rules.specs[blueprint])}
    {@render about(
      blueprint,
      say(nameOf(blueprint)),
      isSpawn(blueprint) ? [[words.armour, spec.armour]] : specFigures(spec),
    )}
  {:else}
    {@render children()}
  {/if}
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 3px;
    height: 146px;
    padding: 8px 10px;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--backdrop);
    font-size: 12px;
    line-height: 1.35;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 7px;
    min-width: 0;
    min-height: 26px;
    font-size: 17px;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
  }
  b {
    color: var(--text);
  }
  .remarks {
    color: var(--seat-1);
  }
</style>
