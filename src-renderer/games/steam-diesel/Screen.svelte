<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
  import { pieceNames } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import BoardFrame from '#renderer/play/frame/BoardFrame.svelte';
  import Board from './board/Board.svelte';
  import { Advance } from './input/advance.svelte.ts';
  import { Commander } from './input/controller.svelte.ts';
  import type { SteamDieselSession } from './input/session.ts';
  import Army from './panel/Army.svelte';
  import ArmyBuilder from './panel/ArmyBuilder.svelte';
  import BattleActions from './panel/BattleActions.svelte';
  import MusterActions from './panel/DeploymentActions.svelte';
  import Orders from './panel/Orders.svelte';
  import Supplies from './panel/Supplies.svelte';
  import UnitCard from './panel/UnitCard.svelte';
  import { panelWords } from './words/panel.ts';

  const { session }: { session: SteamDieselSession } = $props();
  const commander = untrack(() => new Commander(session));
  const advance = new Advance(commander.staff);
  const { muster, tool, commands, from } = $derived(commander);

  const prompt = $derived.by(() => {
    if (muster?.next === 'headquarters') return say(panelWords.placeHeadquarters);
    if (muster?.next) return say(panelWords.placeUnit, { piece: pieceNames[muster.next.id] });
    if (muster) return say(panelWords.armyReady);
    if (!commands) return say(panelWords.selectUnit);
    if (tool) return say(panelWords.aimTool, { tool: panelWords[tool] });
    return say(from === NO_HEX ? panelWords.commandGroup : panelWords.commandUnit);
  });

  // A tool or a path belongs to the position in which it was chosen.
  $effect(() => {
    void session.view;
    commander.putDown();
  });
</script>

<BoardFrame {prompt}>
  {#snippet board()}<Board {commander} alarm={advance.alarm} />{/snippet}
  {#snippet panel()}
    {#if muster}
      <ArmyBuilder {session} {muster} />
    {:else}
      <Supplies staff={commander.staff} />
      <Army {commander} />
      {#if commander.hexes.length > 0}<UnitCard {commander} />{/if}
      <Orders {commander} />
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if muster}<MusterActions {session} {muster} />{:else}<BattleActions {commander} {advance} />{/if}
  {/snippet}
</BoardFrame>
