<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { Seat } from '#worker/core/game.ts';
  import { Random } from '#worker/core/random.ts';
  import {
    clashesIn,
    placementName,
    randomLayout,
    type Layout,
    type Placement,
  } from '#worker/games/rocket-strike/rules/range/layout.ts';
  import type { Rules } from '#worker/games/rocket-strike/rules/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { freshSeed } from '#renderer/play/saves.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { ARROWS, pressOnKey } from '#renderer/ui/input.ts';
  import Building from '../board/grid/Building.svelte';
  import { CELL_SIZE, centreOf, shifted, turned } from '../board/grid/geometry.ts';
  import Paper from '../board/grid/Paper.svelte';
  import { gridWords } from '../words/grid.ts';

  /** Objects may be left touching while they are arranged: check `clashesIn` before using the layout. */
  interface Props {
    rules: Rules;
    layout: Layout;
    owner: Seat;
    letters?: string;
    onchange: (layout: Layout) => void;
  }

  const { rules, layout, owner, letters, onchange }: Props = $props();

  let chosen = $state(0);
  let drag: { from: DOMPoint; placement: Placement } | null = $state.raw(null);
  const touching = $derived(clashesIn(layout));

  const put = (placement: Placement): void => onchange(layout.with(chosen, placement));
  const rotate = (): void => put(turned(layout[chosen]));
  const shuffle = (): void => onchange(randomLayout(rules, new Random(freshSeed())));

  type Pointing = PointerEvent & { currentTarget: SVGGElement };

  /** Through the transform that draws the grid, so that it holds at any scale. */
  function pointOf({ clientX, clientY, currentTarget }: Pointing): DOMPoint {
    return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  }

  function grab(event: Pointing, index: number): void {
    chosen = index;
    if (event.button !== 0) return;
    drag = { from: pointOf(event), placement: layout[index] };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function carry(event: Pointing): void {
    if (!drag) return;
    const { x, y } = pointOf(event);
    const { from, placement } = drag;
    const { vertical } = layout[chosen];
    const held = vertical === placement.vertical ? placement : turned(placement);
    put(shifted(held, Math.round((x - from.x) / CELL_SIZE), Math.round((y - from.y) / CELL_SIZE)));
  }

  const nudge = (key: string): void => put(shifted(layout[chosen], ...ARROWS[key]));

  useShortcuts([
    { keys: Object.keys(ARROWS), label: gridWords.move, run: nudge },
    { keys: ['R'], label: gridWords.rotate, run: rotate },
    { keys: ['S'], label: gridWords.shuffle, run: shuffle },
  ]);
</script>

<div class="editor">
  <Paper look="plan" {letters} role="group" aria-label={say(gridWords.editor)} data-testid="layout-editor">
    {#each layout[chosen].margin as cell (cell)}
      <rect class="margin" transform={centreOf(cell)} x="-11.5" y="-11.5" width="23" height="23" />
    {/each}
    {#each layout as placement, index (index)}
      {const facts = $derived({
        size: placement.size,
        name: placementName(placement, letters),
        touching: touching.includes(index),
      })}
      <g
        role="button"
        tabindex="0"
        class={['piece', { chosen: index === chosen, dragged: drag }]}
        aria-label={say(gridWords.object, facts)}
        data-testid="piece-{index}"
        onfocus={() => (chosen = index)}
        onkeydown={(event) => pressOnKey(event, rotate)}
        onpointerdown={(event) => grab(event, index)}
        onpointermove={carry}
        onlostpointercapture={() => (drag = null)}
        ondblclick={rotate}
        oncontextmenu={(event) => {
          event.preventDefault();
          rotate();
        }}
      >
        <Building {placement} {owner} touching={facts.touching} />
      </g>
    {/each}
  </Paper>
  <div class="tools">
    <p role="status" class={touching.length > 0 ? 'fault' : 'muted'}>
      {say(touching.length > 0 ? gridWords.touching : gridWords.howTo)}
    </p>
    <Button icon={RotateCw} shortcut="R" data-testid="rotate" onclick={rotate}>
      {say(gridWords.rotate)}
    </Button>
    <Button icon={Shuffle} shortcut="S" data-testid="shuffle" onclick={shuffle}>
      {say(gridWords.shuffle)}
    </Button>
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 10px;
    height: 100%;
  }
  .tools {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 42px;
  }
  p {
    flex: 1;
  }
  .fault {
    color: var(--warning);
    font-weight: 600;
  }
  .margin {
    fill: var(--pen);
    fill-opacity: 0.14;
  }
  .piece {
    outline: none;
    cursor: grab;
    touch-action: none;
  }
  .dragged {
    cursor: grabbing;
  }
  .chosen :global(.outline) {
    stroke: var(--text);
    stroke-width: 1.2;
  }
  .piece:focus-visible :global(.outline) {
    stroke: var(--focus);
    stroke-width: 2;
  }
</style>
