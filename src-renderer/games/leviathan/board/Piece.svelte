<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import type { Cell } from '#worker/games/leviathan/rules/grid.ts';
  import { isBuilding, isLair } from '#worker/games/leviathan/rules/kinds.ts';
  import { armourAt, outputAt, runsLeft, type State } from '#worker/games/leviathan/rules/state.ts';
  import Token from '../art/Token.svelte';
  import Badge from './Badge.svelte';
  import { guardShotsAt } from './forecast.ts';

  /** What stands on a cell, with its numbers unless it `isBare`. */
  const { state, cell, isBare }: { state: State; cell: Cell; isBare: boolean } = $props();
  const PIP_GAP = 15;

  const kind = $derived(state.kind[cell]);
  const { capacity, output } = $derived(state.rules.specs[kind]);
  const countsRuns = $derived(isLair(kind) || (isBuilding(kind) && output > 0 && Number.isFinite(capacity)));
  const pips = $derived(
    countsRuns ? Array.from({ length: capacity }, (_, pip) => pip < runsLeft(state, cell)) : [],
  );
  const boost = $derived(outputAt(state, cell) - output);
  const armour = $derived(armourAt(state, cell));
  const guardShots = $derived(guardShotsAt(state, cell));
</script>

{#if state.fortified[cell]}
  <rect class="rampart" x="-44" y="-44" width="88" height="88" rx="10" />
{/if}
<g class={{ spent: !isBare && countsRuns && isBuilding(kind) && !pips[0] }}><Token {kind} /></g>
{#if !isBare}
  {#each pips as isLeft, pip (pip)}
    <circle class={['pip', { left: isLeft }]} cx={(pip - (pips.length - 1) / 2) * PIP_GAP} cy="37" r="6" />
  {/each}
  {#if boost > 0}<Badge x={30} y={-35} text="+{boost}" fill="var(--marks)" />{/if}
  {#if state.dormant[cell]}
    <circle cx="32" cy="-32" r="15" fill="var(--flesh-dark)" />
    <Moon x="22" y="-42" size={20} color="#ffe9a8" fill="#ffe9a8" aria-hidden="true" />
  {/if}
  {#if armour > 1}
    <path
      class={['shield', { hurt: state.hits[cell] > 0 }]}
      d="M-49 20h28v15c0 8-8 12-14 15-6-3-14-7-14-15z"
    />
    <text x="-35" y="33">{Math.max(0, armour - state.hits[cell])}</text>
  {/if}
  {#if guardShots > 0}
    <path class="sights" d="M-34-53v38M-53-34h38" />
    <Badge x={-34} y={-34} text={guardShots} fill="#8fe3a5" />
  {/if}
{/if}

<style>
  .rampart {
    fill: var(--works);
    stroke: light-dark(#6d6144, #e6dbbd);
    stroke-width: 9;
    stroke-dasharray: 13 8;
  }
  .spent {
    opacity: 0.62;
  }
  .pip {
    fill: #66737d;
    stroke: var(--ink);
    stroke-width: 2.5;
  }
  .left {
    fill: #7dff9b;
  }
  .shield {
    fill: #e8edf1;
    stroke: var(--ink);
    stroke-width: 2;
  }
  .hurt {
    fill: #ffb0a5;
  }
  .sights {
    stroke: var(--good);
    stroke-width: 5;
    stroke-linecap: round;
  }
  text {
    fill: var(--ink);
    font-size: 19px;
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
