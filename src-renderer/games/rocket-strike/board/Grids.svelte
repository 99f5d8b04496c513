<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { SPECTATOR, type Seat } from '#worker/core/game.ts';
  import { sideAction } from '#worker/games/rocket-strike/rules/actions.ts';
  import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
  import { shellsAt } from '#worker/games/rocket-strike/rules/loads.ts';
  import type { Cell } from '#worker/games/rocket-strike/rules/range/grid.ts';
  import { hitsOn } from '#worker/games/rocket-strike/rules/range/knowledge.ts';
  import { enemyOf, MORTAR, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { icons } from '../art/icons.ts';
  import { reachOf, TOOLS, type InputController, type Tool } from '../input/controller.svelte.ts';
  import OrderButton from '../panel/OrderButton.svelte';
  import { screenWords } from '../words/screen.ts';
  import { isLaidOpen } from './ending/finale.ts';
  import Grid from './grid/Grid.svelte';
  import Score from './Score.svelte';

  const TOOL_KEYS = ['R', 'S', 'A'];
  /** A shot stays ringed for about two turns. */
  const RECENT_ACTIONS = 30;

  const { controller }: { controller: InputController } = $props();
  const { session, view, tool } = $derived(controller);
  const { playback } = $derived(session);

  let scope: Grid | undefined = $state();
  const isSeated = $derived(session.viewer !== SPECTATOR);
  const own = $derived(isSeated ? session.viewer : RED);
  const enemy = $derived(enemyOf(own));
  const recent = $derived(
    playback.eventsBetween(Math.max(0, playback.position - RECENT_ACTIONS), playback.position),
  );

  /** The cells of the last shot at the owner's grid among `events`. */
  function lastStruck(events: readonly GameEvent[], owner: Seat): Cell[] {
    const shots = events.filter((event) => event.kind === 'grid-shot');
    return shots.findLast(({ side }) => side !== owner)?.impacts.map(({ cell }) => cell) ?? [];
  }

  const isShaken = (owner: Seat): boolean =>
    playback.played.some(
      (event) => event.kind === 'grid-shot' && event.weapon === 'rocket' && event.side !== owner,
    );

  function nameOf(owner: Seat): string {
    if (!isSeated) return say(screenWords.gridOf, { side: owner });
    return say(owner === own ? screenWords.ownGrid : screenWords.enemyGrid);
  }

  const isKnown = (owner: Seat): boolean => playback.revealed || owner === session.viewer;

  const common = (owner: Seat): Omit<ComponentProps<typeof Grid>, 'look'> => ({
    owner,
    range: view.range,
    label: nameOf(owner),
    showsLayout: isKnown(owner) || isLaidOpen(view, owner),
    isOpening: playback.isEnding && !isKnown(owner),
    latest: lastStruck(recent, owner),
  });

  function aimWith(chosen: Tool): void {
    if (controller.chooseTool(chosen)) scope?.focus();
  }

  useShortcuts([
    { keys: TOOL_KEYS, label: screenWords.keyTools, run: (key) => aimWith(TOOLS[TOOL_KEYS.indexOf(key)]) },
  ]);
</script>

{#snippet heading(owner: Seat)}
  <h2 class="caption">
    {nameOf(owner)} <span>{say(screenWords.hits, { ...view.rules, hits: hitsOn(view.range, owner) })}</span>
  </h2>
{/snippet}

<div class="grids">
  <Score range={view.range} />
  {@render heading(enemy)}
  <div class={['scope', { armed: tool, shaken: isShaken(enemy) }]}>
    <Grid
      bind:this={scope}
      {...common(enemy)}
      look="scope"
      reach={tool ? (cell) => reachOf(view.rules, tool, cell) : undefined}
      hinted={view.side === own ? controller.hint.cells : []}
      onpick={(cell) => controller.pickCell(cell)}
    />
  </div>
  <div class="tools" role="group" aria-label={say(screenWords.weapons)}>
    {#each isSeated ? TOOLS : [] as each, index (each)}
      {const shells = $derived(each === 'shell' ? shellsAt(view, own, MORTAR) : 0)}
      <OrderButton
        icon={icons[each]}
        thing="tool-{each}"
        shortcut={TOOL_KEYS[index]}
        pressed={each === tool}
        refusal={controller.whyNot(sideAction(each))}
        onclick={() => controller.chooseTool(each)}
      >
        {say(screenWords[each])}{shells > 0 ? ` ×${shells}` : ''}
      </OrderButton>
    {/each}
  </div>
  {@render heading(own)}
  <div class={{ shaken: isShaken(own) }}>
    <Grid
      {...common(own)}
      look={isSeated ? 'plan' : 'scope'}
      hinted={view.side === own ? [] : controller.hint.cells}
    />
  </div>
</div>

<style>
  .grids {
    display: grid;
    grid-template: auto auto minmax(0, 1.14fr) auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 4px;
    padding: 8px 10px;
    border-left: 1px solid var(--line);
  }
  h2 {
    display: flex;
    justify-content: space-between;
    margin-top: 2px;
  }
  span {
    font-weight: 500;
    letter-spacing: 0;
    text-transform: none;
  }
  .armed :global(.sheet) {
    stroke: var(--cargo);
    stroke-width: 3;
  }
  .shaken {
    animation: shake calc(380ms * var(--tempo)) linear;
  }
  @keyframes shake {
    15% {
      translate: -4px 5px;
    }
    40% {
      translate: 4px -3px;
    }
    70% {
      translate: -2px 1px;
    }
  }
  .tools {
    display: grid;
    grid-auto-flow: column;
    gap: 4px;
  }
  .tools > :global(button.small) {
    gap: 4px;
    padding: 0 4px;
  }
</style>
