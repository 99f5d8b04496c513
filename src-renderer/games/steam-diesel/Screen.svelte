<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
  import { pieceNames } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import BoardFrame from '#renderer/play/frame/BoardFrame.svelte';
  import Board from './board/Board.svelte';
  import { Advance } from './input/advance.svelte.ts';
  import { InputController } from './input/controller.svelte.ts';
  import type { SteamDieselSession } from './input/session.ts';
  import Army from './panel/Army.svelte';
  import ArmyBuilder from './panel/ArmyBuilder.svelte';
  import BattleActions from './panel/BattleActions.svelte';
  import DeploymentActions from './panel/DeploymentActions.svelte';
  import Orders from './panel/Orders.svelte';
  import Supplies from './panel/Supplies.svelte';
  import UnitCard from './panel/UnitCard.svelte';
  import { panelWords } from './words/panel.ts';

  const { session }: { session: SteamDieselSession } = $props();
  const controller = untrack(() => new InputController(session));
  const advance = new Advance(controller.orderBook);
  const { armyPlan, tool, commands, from } = $derived(controller);

  const prompt = $derived.by(() => {
    if (armyPlan?.next === 'headquarters') return say(panelWords.placeHeadquarters);
    if (armyPlan?.next) return say(panelWords.placeUnit, { piece: pieceNames[armyPlan.next.id] });
    if (armyPlan) return say(panelWords.armyReady);
    if (!commands) return say(panelWords.selectUnit);
    if (tool) return say(panelWords.aimTool, { tool: panelWords[tool] });
    return say(from === NO_HEX ? panelWords.commandGroup : panelWords.commandUnit);
  });

  // A tool or a path belongs to the position in which it was chosen.
  $effect(() => {
    void session.view;
    controller.putDown();
  });
</script>

<BoardFrame {prompt}>
  {#snippet board()}<Board {controller} alarm={advance.alarm} />{/snippet}
  {#snippet panel()}
    {#if armyPlan}
      <ArmyBuilder {session} {armyPlan} />
    {:else}
      <Supplies orderBook={controller.orderBook} />
      <Army {controller} />
      {#if controller.hexes.length > 0}<UnitCard {controller} />{/if}
      <Orders {controller} />
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if armyPlan}<DeploymentActions {session} {armyPlan} />{:else}<BattleActions
        {controller}
        {advance}
      />{/if}
  {/snippet}
</BoardFrame>
