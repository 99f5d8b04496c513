<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import EndTurn from '#renderer/play/frame/EndTurn.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import type { Muster } from '../command/muster.svelte.ts';
  import type { WarTable } from '../command/table.ts';
  import { panelWords } from '../words/panel.ts';

  const { table, muster }: { table: WarTable; muster: Muster } = $props();

  useShortcuts([{ keys: ['A'], label: panelWords.autoPlace, run: () => muster.placeRest() }]);
</script>

<Button
  size="small"
  shortcut="A"
  data-testid="auto-place"
  aria-disabled={!table.canAct || !muster.next}
  onclick={() => muster.placeRest()}
>
  {say(panelWords.autoPlace)}
</Button>
<EndTurn label={panelWords.toBattle} warning={() => muster.warning()} onend={() => muster.finish()} />
