<script lang="ts">
  import Cog from '@lucide/svelte/icons/cog';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Shield from '@lucide/svelte/icons/shield';
  import type { Action } from '#worker/core/game.ts';
  import { END_TURN, fire, guard, LEVIATHAN } from '#worker/games/leviathan/rules/actions.ts';
  import { planEconomy } from '#worker/games/leviathan/rules/economy.ts';
  import type { Cell } from '#worker/games/leviathan/rules/grid.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import EndTurn from '#renderer/play/frame/EndTurn.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import type { InputController } from '../input/controller.svelte.ts';
  import { endWarning } from '../words/endings.ts';
  import { previewOf } from '../words/preview.ts';
  import { words } from '../words/words.ts';

  const { controller }: { controller: InputController } = $props();
  const MOST_KEPT = 99;
  const { session, weapon } = $derived(controller);
  let kept = $state(0);
  const economy = $derived(session.canAct ? planEconomy(session.view, kept) : null);
  const hasWork = $derived(economy !== null && economy.actions.length > 0);

  const atMonster = (cell: Cell): Action => fire(cell, LEVIATHAN);

  function order(action: (weapon: Cell) => Action): void {
    if (weapon === null) session.refuse({ phrase: words.weaponFirst });
    else void session.perform([action(weapon)]);
  }

  function runEconomy(): void {
    if (economy && hasWork) void session.perform(economy.actions);
    else if (economy) session.refuse({ phrase: words.economyIdle });
  }

  function endTurn(): void {
    controller.putDown();
    void session.perform([END_TURN]);
  }

  useShortcuts([
    { keys: ['R'], label: words.runEconomy, run: runEconomy },
    { keys: ['G'], label: words.guard, run: () => order(guard) },
    { keys: ['F'], label: words.fireAtMonster, run: () => order(atMonster) },
  ]);
</script>

<div class="orders">
  {#if weapon !== null}
    {const reason = $derived(session.whyNot(atMonster(weapon)))}
    <Button
      icon={Shield}
      shortcut="G"
      data-testid="guard"
      aria-disabled={session.whyNot(guard(weapon)) !== null}
      onclick={() => order(guard)}
    >
      {say(words.guard)}
    </Button>
    <Button
      icon={Crosshair}
      shortcut="F"
      data-testid="fire-at-leviathan"
      aria-disabled={reason !== null}
      onclick={() => order(atMonster)}
    >
      {say(words.fireAtMonster)}
    </Button>
    <p class="result muted">{tell(reason ?? previewOf(session.view, atMonster(weapon))[0])}</p>
  {:else}
    <div class="keep">
      {say(words.keepEnergy)}
      <Stepper
        label={say(words.keepEnergy)}
        value={kept}
        min={0}
        max={MOST_KEPT}
        onchange={(value) => (kept = value)}
      />
    </div>
    <Button
      icon={Cog}
      shortcut="R"
      data-thing="run-economy"
      data-testid="run-economy"
      aria-disabled={!hasWork}
      onclick={runEconomy}
    >
      {say(words.runEconomy)}
    </Button>
    <p class="result muted" data-testid="economy">
      {economy && hasWork
        ? say(words.economyYields, { energy: economy.energy, materials: economy.materials })
        : say(words.economyIdle)}
    </p>
  {/if}
</div>
<EndTurn action={END_TURN} warning={endWarning} onend={endTurn} />

<style>
  .orders {
    display: grid;
    align-content: end;
    gap: 4px;
    min-height: 94px;
  }
  .keep {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 13px;
  }
  .result {
    font-size: 12px;
    text-align: center;
  }
</style>
