<script lang="ts" module>
  import { Kit } from './tools.svelte.ts';

  /** It outlasts the editor, so the same tool is in hand after a game or another tab. */
  const kit = new Kit();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
  import { say } from '#renderer/app/language.ts';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import EditorFrame from '#renderer/workshop/editor/EditorFrame.svelte';
  import type { EditorProps } from '#renderer/workshop/workshop-ui.ts';
  import Armies from './Armies.svelte';
  import { Drafting } from './drafting.svelte.ts';
  import EditorMap from './EditorMap.svelte';
  import MapPanel from './MapPanel.svelte';
  import ObjectivePanel from './ObjectivePanel.svelte';
  import TermsPanel from './TermsPanel.svelte';
  import ToolPanel from './ToolPanel.svelte';
  import { editorWords as words } from './words.ts';

  const PARTS = ['board', 'terms'] as const;

  const props: EditorProps = $props();
  const drafting = untrack(() => new Drafting(props, kit));
  const size = $derived(drafting.sketch.map.size.id);
  let part: (typeof PARTS)[number] = $state('board');

  // A hex's number means another place on a map of another size.
  $effect.pre(() => {
    void size;
    drafting.cursor = NO_HEX;
  });
  $effect(() => {
    void kit.tool;
    drafting.cancel();
  });
</script>

<EditorFrame>
  {#snippet main()}
    {#key size}<EditorMap {drafting} flaws={props.flaws} />{/key}
  {/snippet}
  {#snippet side()}
    <Segmented
      label={say(words.parts)}
      options={PARTS.map((value) => ({ value, label: say(words[value]) }))}
      value={part}
      onchange={(chosen) => (part = chosen)}
    />
    <!-- Hidden rather than gone, so that the keys for the tools work from the terms too. -->
    <div class="part" hidden={part !== 'board'}>
      <ToolPanel {kit} />
      <MapPanel {drafting} />
      <Armies {drafting} player={props.isInCampaign ? props.scene.seat : null} />
    </div>
    {#if part === 'terms'}
      <div class="part terms">
        <TermsPanel
          {drafting}
          seat={props.scene.seat}
          onseat={(seat) => props.onchange({ ...props.scene, seat })}
        />
        <ObjectivePanel {drafting} seat={props.scene.seat} />
      </div>
    {/if}
  {/snippet}
</EditorFrame>

<style>
  .part:not([hidden]) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    font-size: 13px;
  }
  .part.terms {
    gap: 4px;
  }
  .part :global(.field) {
    gap: 8px;
  }
</style>
