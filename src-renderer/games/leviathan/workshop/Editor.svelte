<script lang="ts">
  import Droplets from '@lucide/svelte/icons/droplets';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Hand from '@lucide/svelte/icons/hand';
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import {
    isBare,
    positionOf,
    readSketch,
    writeSketch,
    type Sketch,
  } from '#worker/games/leviathan/workshop/sketch.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import EditorFrame from '#renderer/workshop/editor/EditorFrame.svelte';
  import ToolPicker from '#renderer/workshop/editor/ToolPicker.svelte';
  import type { EditorProps } from '#renderer/workshop/workshop-ui.ts';
  import Emblem from '../art/Emblem.svelte';
  import { forecastOf } from '../board/forecast.ts';
  import Goals from '../panel/Goals.svelte';
  import Inspector from '../panel/Inspector.svelte';
  import Legend from '../panel/Legend.svelte';
  import { Brush } from './brush.svelte.ts';
  import Canvas from './Canvas.svelte';
  import Terms from './Terms.svelte';
  import { TOOLS, type Tool } from './tools.ts';
  import { editorWords as words } from './words.ts';

  const { scene, ruleset, flaws, onchange }: EditorProps = $props();
  const sketch = $derived(readSketch(scene.headers));
  const view = $derived(positionOf(sketch, ruleset));
  const forecast = $derived(forecastOf(view));
  const brush = new Brush(() => sketch, change);

  const toolOf = (id: string): Tool => TOOLS.find((tool) => tool.id === id) ?? brush.tool;

  /** A click that changes nothing must not respell a file's headers, which would be a step of undo. */
  function change(changed: Sketch, stroke?: unknown): void {
    const headers = writeSketch(changed);
    if (JSON.stringify(headers) !== JSON.stringify(writeSketch(sketch)))
      onchange({ ...scene, headers }, stroke);
  }
</script>

<EditorFrame>
  {#snippet main()}
    <div class="desk">
      <div class="outlook">
        <Goals state={view} comingTurns={forecast.comingTurns} />
        {#if view.phase === 'placing'}
          <p class="muted">{say(isBare(sketch) ? words.landing : words.noForecast)}</p>
        {/if}
        <Inspector {view} {forecast} cell={brush.pointed} blueprint={brush.tool.kind ?? null}>
          <p class="muted">{say(words.pointAtCell)}</p>
        </Inspector>
        <div class="legend"><Legend /></div>
        <p class="muted">{say(words.forecastNote)}</p>
      </div>
      <Canvas {view} {forecast} {flaws} {brush} />
    </div>
  {/snippet}
  {#snippet side()}
    <ToolPicker
      tools={TOOLS.map(({ id, name }) => ({ value: id, label: say(name) }))}
      value={brush.tool.id}
      onchange={(id) => (brush.tool = toolOf(id))}
    >
      {#snippet picture(id)}
        {#if id === 'move'}<Hand size={22} aria-hidden="true" />
        {:else if id === 'erase'}<Eraser size={22} aria-hidden="true" />
        {:else if id === 'slime'}<Droplets
            size={26}
            color="var(--slime-edge)"
            fill="var(--slime)"
            aria-hidden="true"
          />
        {:else}<Emblem kind={toolOf(id).kind ?? null} size="30px" />{/if}
      {/snippet}
    </ToolPicker>
    <p class="hint" aria-live="polite" data-testid="tool-hint">
      {brush.held === null
        ? tell(brush.tool.hint)
        : say(words.heldHint, { cell: gridOf(sketch).name(brush.held) })}
    </p>
    <Terms {sketch} onchange={change} />
  {/snippet}
</EditorFrame>

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / 280px minmax(0, 1fr);
    gap: 12px;
    padding: 12px;
  }
  .outlook {
    display: grid;
    align-content: start;
    gap: 12px;
    padding: 2px;
    font-size: 12px;
  }
  .legend {
    display: grid;
    gap: 4px;
  }
  .hint {
    min-height: 2lh;
    font-size: 13px;
  }
</style>
