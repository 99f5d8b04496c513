<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Hand from '@lucide/svelte/icons/hand';
  import Crown from '~icons/game-icons/crown';
  import { SIDES } from '#worker/games/battlefield/rules/field.ts';
  import { SIDE_NAMES } from '#worker/games/battlefield/rules/side-names.ts';
  import { TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
  import { say } from '#renderer/app/language.ts';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import EditorFrame from '#renderer/workshop/editor/EditorFrame.svelte';
  import ToolPicker from '#renderer/workshop/editor/ToolPicker.svelte';
  import type { EditorProps } from '#renderer/workshop/workshop-ui.ts';
  import { TROOP_ICONS } from '../art/icons.ts';
  import ArmyForm from './ArmyForm.svelte';
  import { Bench, isTroop, TOOLS, type Tool } from './bench.svelte.ts';
  import SketchBoard from './SketchBoard.svelte';
  import TermsForm from './TermsForm.svelte';
  import { editorWords as words, prompts, toolNames } from './words.ts';

  const PICTURES = { ...TROOP_ICONS, move: Hand, chief: Crown, erase: Eraser };
  const NAMES = { ...TROOP_NAMES, ...toolNames };
  const TERMS = SIDES.length;

  const props: EditorProps = $props();
  const bench = new Bench(() => props);
  let board: SketchBoard | undefined = $state();

  const prompt = $derived.by(() => {
    const { tool, held, sketch } = bench;
    if (held) return say(prompts.held, { name: NAMES[sketch.forces[held.side].squads[held.index].type] });
    return say(prompts[isTroop(tool) ? 'troop' : tool], { name: NAMES[tool], side: SIDE_NAMES[bench.side] });
  });

  function show(part: number): void {
    bench.showsTerms = part === TERMS;
    if (part !== TERMS) bench.side = part;
  }
</script>

<EditorFrame>
  {#snippet main()}
    <div class="table">
      <p aria-live="polite" data-testid="editor-prompt">{prompt}</p>
      <SketchBoard bind:this={board} {bench} flaws={props.flaws} />
    </div>
  {/snippet}
  {#snippet side()}
    <ToolPicker
      tools={TOOLS.map((value) => ({ value, label: say(NAMES[value]) }))}
      value={bench.tool}
      onchange={(tool) => (bench.tool = tool)}
    >
      {#snippet picture(tool: Tool)}
        {const Picture = $derived(PICTURES[tool])}
        <Picture
          width="24"
          height="24"
          color="var(--{isTroop(tool) ? 'accent' : 'text'})"
          aria-hidden="true"
        />
      {/snippet}
    </ToolPicker>
    <Segmented
      label={say(words.parts)}
      options={[...SIDE_NAMES, words.terms].map((name, value) => ({ value, label: say(name) }))}
      value={bench.showsTerms ? TERMS : bench.side}
      onchange={show}
    />
    {#if bench.showsTerms}
      <TermsForm {bench} />
    {:else}
      <ArmyForm {bench} isInCampaign={props.isInCampaign} onpick={() => board?.focusCursor()} />
    {/if}
  {/snippet}
</EditorFrame>

<style>
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  p {
    padding: 8px 14px;
    border-bottom: 1px solid var(--line);
    text-align: center;
  }
</style>
