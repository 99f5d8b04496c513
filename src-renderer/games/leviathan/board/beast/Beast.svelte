<script lang="ts">
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import { leviathanCell, type State } from '#worker/games/leviathan/rules/state.ts';
  import Monster from '#renderer/games/leviathan/art/Monster.svelte';
  import Badge from '../Badge.svelte';
  import type { Recoil } from '../blows/recoil.ts';
  import type { Finale } from '../ending/finale.ts';
  import { centreOf, shiftTo } from '../geometry.ts';
  import './fates.css';
  import { bodyOf, burrowOf, headOf, transformOf } from './pose.ts';

  /** The Leviathan. Brackets mark the one cell that it holds, and its body sinks into the slime behind. */
  interface Props {
    state: State;
    /** Without it every change of place is a jump, as undo and skip need. */
    glides: boolean;
    recoil?: Recoil;
    fate?: Finale['monster'];
  }

  const { state, glides, recoil, fate }: Props = $props();
  const grid = $derived(gridOf(state));
  const head = $derived(headOf(state));
  const body = $derived(bodyOf(state));
  /** The count of hits keeps clear of spawn behind the head. */
  const isCountBelow = $derived(head.scale < 1 && head.angle % 360 === 90);
</script>

<g class={['beast', fate, { glides, struck: recoil }]} style:--push={recoil && shiftTo(recoil.push)}>
  {#if state.walked < body.length / 3}
    <g style:transform="{shiftTo(burrowOf(grid))} rotate(45deg)">
      <ellipse class="burrow" rx="17" ry="33" />
    </g>
  {/if}
  {#if state.walked > 0 && !fate}
    <path
      class="brackets placed"
      style:transform={shiftTo(centreOf(grid, leviathanCell(state)))}
      d="M-48-28V-48H-28M28-48H48V-28M48 28V48H28M-28 48H-48V28"
    />
  {/if}
  {#key recoil?.id}
    {#each body.toReversed() as segment, fromTail (fromTail)}
      <g class="part" style:--depth={1 - fromTail / body.length}>
        <g class="placed" style:transform={transformOf(segment)}>
          <g class="segment">
            <path class="fin" d="M12-22Q2-38-17-39-10-30-11-20V20Q-10 30-17 39 2 38 12 22z" />
            {#if fromTail === 0}<path class="fin" d="M0-18-84 0 0 18z" />{/if}
            <path class="ring" d="M20-20Q4-31-14-25-27 0-14 25 4 31 20 20z" />
            <path class="fin" d="M8-9-17 0 8 9z" />
          </g>
        </g>
      </g>
    {/each}
    <g class="part" style:--depth="0">
      <g class="placed" style:transform={transformOf(head)}>
        {#if fate === 'diving'}<path
            class="ripples"
            d="M-20-42A46 46 0 0 1 30-36M-20 42A46 46 0 0 0 30 36M-44-46A64 64 0 0 1-14-58M-44 46A64 64 0 0 0-14 58"
          />{/if}
        <g class="head">
          <Monster isDead={fate === 'dead'} />
          {#if recoil}<circle class="flash" r="36" />{/if}
        </g>
      </g>
    </g>
  {/key}
  {#if state.leviathanHits > 0 && !fate}
    <g style:transform={shiftTo(centreOf(grid, leviathanCell(state)))}>
      <Badge
        x={0}
        y={isCountBelow ? 52 : -48}
        text="{state.leviathanHits}/{state.rules.leviathanArmour}"
        fill="var(--alarm)"
        ink="#fff"
      />
    </g>
  {/if}
</g>

<style>
  .glides .placed {
    transition: transform calc(260ms * var(--tempo)) linear;
  }
  .burrow {
    fill: #1d0a1a;
    stroke: var(--slime-edge);
    stroke-width: 5;
  }
  .brackets {
    fill: none;
    stroke: var(--seat-1);
    stroke-width: 5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .segment {
    --sunk: var(--slime) calc(var(--depth) * 42%);

    stroke: color-mix(in srgb, var(--flesh-dark), var(--sunk));
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .ring {
    fill: color-mix(in srgb, var(--hide, var(--flesh)), var(--sunk));
  }
  .fin {
    fill: color-mix(in srgb, var(--plate, #d866b6), var(--sunk));
  }
  .struck .part {
    animation: recoil calc(300ms * var(--tempo)) calc(var(--depth) * 160ms * var(--tempo)) ease-out;
  }
  .flash {
    fill: #fff;
    opacity: 0;
    animation: flash calc(220ms * var(--tempo));
  }
  @keyframes recoil {
    20% {
      transform: var(--push);
    }
  }
  @keyframes flash {
    from {
      opacity: 0.8;
    }
  }
</style>
