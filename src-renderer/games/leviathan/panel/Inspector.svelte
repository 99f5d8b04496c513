<script lang="ts">
  import type { Phrase } from '#worker/core/phrase.ts';
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import { EMPTY, nameOf, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
  import { leviathanCell } from '#worker/games/leviathan/rules/state.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Emblem from '../art/Emblem.svelte';
  import { figuresAt, namesAt, remarksAt, type Forecast } from '../board/forecast.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { descriptions, specFigures } from '../words/descriptions.ts';
  import { ruleValues } from '../words/rule-values.ts';
  import Legend from './Legend.svelte';

  /** Tells of whatever is pointed at or selected, and otherwise explains the map's signs. */
  const { controller, forecast }: { controller: InputController; forecast: Forecast } = $props();
  const { view } = $derived(controller.session);
  const blueprint = $derived(controller.browsed ?? controller.blueprint);
  const cell = $derived(blueprint === null ? (controller.pointed ?? controller.weapon) : null);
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
    {@render about(blueprint, say(nameOf(blueprint)), specFigures(view.rules.specs[blueprint]))}
  {:else}
    <Legend />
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
