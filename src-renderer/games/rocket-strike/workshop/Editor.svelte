<script lang="ts">
  import type { Message } from '#worker/core/phrase.ts';
  import { squadNames } from '#worker/games/rocket-strike/rules/board-words.ts';
  import { SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import type { Squad } from '#worker/games/rocket-strike/rules/squad.ts';
  import { createState } from '#worker/games/rocket-strike/rules/state.ts';
  import {
    readSketch,
    squadsPosted,
    writeSketch,
    type Sketch,
  } from '#worker/games/rocket-strike/workshop/sketch.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import EditorFrame from '#renderer/workshop/editor/EditorFrame.svelte';
  import ToolPicker from '#renderer/workshop/editor/ToolPicker.svelte';
  import type { EditorProps } from '#renderer/workshop/workshop-ui.ts';
  import SideCard from './SideCard.svelte';
  import SketchMap from './SketchMap.svelte';
  import Terms from './Terms.svelte';
  import ToolPicture from './ToolPicture.svelte';
  import { effectOf, moving, toolsUnder, type Effect, type Target, type Tool } from './tools.ts';
  import { editorWords as words, effectWords, toolWords } from './words.ts';

  const { scene, ruleset, flaws, onchange }: EditorProps = $props();
  const sketch = $derived(readSketch(scene, ruleset));
  const view = $derived(createState(sketch));

  let tool: Tool = $state('red');
  let pointed: Target | null = $state.raw(null);
  /** It is tied to its sketch, because an edit or an undo may renumber the squads. */
  let lifted: { squad: Squad; from: Sketch } | null = $state.raw(null);
  let dragged: Squad | null = $state(null);

  const inHand = $derived.by(() => (lifted?.from === sketch ? lifted.squad : null));
  const prospect = $derived.by(() => {
    if (!pointed) return null;
    if (dragged !== null) return moving(sketch, dragged, pointed.place);
    const { place, squad } = pointed;
    const isThere = squad !== undefined && squadsPosted(sketch, place).includes(squad);
    return effectOf(sketch, tool, isThere ? pointed : { place }, inHand);
  });
  const isRefused = $derived(prospect !== null && !prospect.sketch && prospect.lifts === undefined);
  const line: Message = $derived.by(() => {
    if (prospect) return prospect.text;
    const squad = dragged ?? inHand;
    if (squad === null) return { phrase: toolWords[tool].hint };
    return { phrase: effectWords.inHand, values: { squad: squadNames[squad] } };
  });

  function change(changed: Sketch, stroke?: string): void {
    onchange(writeSketch(changed), stroke);
  }

  function carryOut({ sketch: changed, lifts }: Effect): void {
    if (lifts !== undefined) lifted = lifts === null ? null : { squad: lifts, from: sketch };
    if (changed) change(changed);
  }

  function choose(chosen: Tool): void {
    tool = chosen;
    lifted = null;
  }

  useShortcuts([{ keys: ['Escape'], label: words.keyDrop, run: () => (lifted = dragged = null) }]);
</script>

<EditorFrame>
  {#snippet main()}
    <div class="board">
      <SketchMap
        {view}
        {flaws}
        {inHand}
        {isRefused}
        bind:pointed
        bind:dragged
        onuse={(target) => carryOut(effectOf(sketch, tool, target, inHand))}
        onerase={(target) => carryOut(effectOf(sketch, 'erase', target))}
        ondrop={(squad, place) => carryOut(moving(sketch, squad, place))}
      />
      <div class="sides">
        {#each SIDES as side (side)}<SideCard {sketch} {side} onchange={change} />{/each}
      </div>
      <p class={{ refused: isRefused }} role="status" data-testid="tool-line">{tell(line)}</p>
    </div>
  {/snippet}
  {#snippet side()}
    <ToolPicker
      tools={toolsUnder(view.rules).map((value) => ({ value, label: say(toolWords[value].name) }))}
      value={tool}
      onchange={choose}
    >
      {#snippet picture(each)}<ToolPicture tool={each} />{/snippet}
    </ToolPicker>
    <Terms {sketch} onchange={change} ontool={choose} />
  {/snippet}
</EditorFrame>

<style>
  .board {
    display: grid;
    grid-template: minmax(0, 1fr) 34px / minmax(0, 1fr);
  }
  .sides {
    position: absolute;
    inset: 10px 10px auto;
    display: flex;
    justify-content: space-between;
    pointer-events: none;
  }
  p {
    display: grid;
    place-items: center;
    border-top: 1px solid var(--line);
    font-size: 13px;
    font-weight: 550;
  }
  .refused {
    color: var(--warning);
  }
</style>
