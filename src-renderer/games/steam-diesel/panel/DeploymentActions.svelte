<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import EndTurn from '#renderer/play/frame/EndTurn.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import type { ArmyPlan } from '../input/army-plan.svelte.ts';
  import type { SteamDieselSession } from '../input/session.ts';
  import { panelWords } from '../words/panel.ts';

  const { session, armyPlan }: { session: SteamDieselSession; armyPlan: ArmyPlan } = $props();

  useShortcuts([{ keys: ['A'], label: panelWords.autoPlace, run: () => armyPlan.placeRest() }]);
</script>

<Button
  size="small"
  shortcut="A"
  data-testid="auto-place"
  aria-disabled={!session.canAct || !armyPlan.next}
  onclick={() => armyPlan.placeRest()}
>
  {say(panelWords.autoPlace)}
</Button>
<EndTurn label={panelWords.toBattle} warning={() => armyPlan.warning()} onend={() => armyPlan.finish()} />
