<script lang="ts">
  import { NEUTRAL, seatNames, SEATS } from '#worker/games/steam-diesel/rules/map.ts';
  import { isSite } from '#worker/games/steam-diesel/workshop/edits.ts';
  import { say } from '#renderer/app/language.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import ToolPicker from '#renderer/workshop/editor/ToolPicker.svelte';
  import ToolPicture from './ToolPicture.svelte';
  import { BRUSHES, isBrush, nameOf, TOOLS, type Kit } from './tools.svelte.ts';
  import { editorWords as words } from './words.ts';

  const { kit }: { kit: Kit } = $props();
  const isForSites = $derived(isSite(kit.tool));
  const owners = $derived(isForSites ? [...SEATS, NEUTRAL] : SEATS);
</script>

<ToolPicker
  tools={TOOLS.map((value) => ({ value, label: say(nameOf(value)) }))}
  value={kit.tool}
  onchange={(tool) => (kit.tool = tool)}
>
  {#snippet picture(tool)}<ToolPicture {tool} seat={kit.ownerOf(tool)} />{/snippet}
</ToolPicker>
{#if isBrush(kit.tool)}
  <Field label={say(words.brush)}>
    <Segmented
      label={say(words.brush)}
      options={BRUSHES.map((value) => ({ value, label: String(2 * value + 1) }))}
      value={kit.radius}
      onchange={(radius) => (kit.radius = radius)}
    />
  </Field>
{:else}
  <Field label={say(words.owner)}>
    <Segmented
      label={say(words.owner)}
      options={owners.map((value) => ({ value, label: say(seatNames[value] ?? words.neutral) }))}
      value={kit.ownerOf(isForSites ? kit.tool : 'headquarters')}
      onchange={(owner) => kit.choose(owner)}
    />
  </Field>
{/if}
<Field label={say(words.mirror)} note={say(words.mirrorNote)}>
  <Switch label={say(words.mirror)} checked={kit.isMirrored} onchange={(isOn) => (kit.isMirrored = isOn)} />
</Field>
