<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import EndTurn from '#renderer/play/frame/EndTurn.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import type { Muster } from '../input/army-plan.svelte.ts';
  import type { SteamDieselSession } from '../input/session.ts';
  import { panelWords } from '../words/panel.ts';

  const { session, muster }: { session: SteamDieselSession; muster: Muster } = $props();

  useShortcuts([{ keys: ['A'], label: panelWords.autoPlace, run: () => muster.placeRest() }]);
</script>

<Button
  size="small"
  shortcut="A"
  data-testid="auto-place"
  aria-disabled={!session.canAct || !muster.next}
  onclick={() => muster.placeRest()}
>
  {say(panelWords.autoPlace)}
</Button>
<EndTurn label={panelWords.toBattle} warning={() => muster.warning()} onend={() => muster.finish()} />
