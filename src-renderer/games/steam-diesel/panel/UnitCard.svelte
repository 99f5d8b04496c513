<script lang="ts">
  import type { Company } from '#worker/games/steam-diesel/campaign/company.ts';
  import { nameOf } from '#worker/games/steam-diesel/campaign/roll.ts';
  import { vehiclesIn } from '#worker/games/steam-diesel/campaign/service.ts';
  import { unitDamage } from '#worker/games/steam-diesel/rules/fire.ts';
  import { NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
  import { SEATS } from '#worker/games/steam-diesel/rules/map.ts';
  import { describePiece, hasTrench } from '#worker/games/steam-diesel/rules/pieces.ts';
  import { isCarrying, typeOf } from '#worker/games/steam-diesel/rules/state.ts';
  import { moveCost } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import { getCompany } from '#renderer/campaign/story/company-context.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Token from '../art/Token.svelte';
  import { fullHealth } from '../board/forces.ts';
  import { campWords } from '../campaign/words.ts';
  import { COMMANDS } from '../input/commands.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { roleOf, titleOf } from '../words/names.ts';
  import { panelWords } from '../words/panel.ts';

  const { controller }: { controller: InputController } = $props();
  const { from, units } = $derived(controller);
  const view = $derived(controller.session.view);
  const commands = $derived(controller.commands ? COMMANDS.filter(({ suits }) => suits(controller)) : []);
  const company = getCompany() as Company | null;
  const { viewer } = $derived(controller.session);
  const vehicles = $derived(
    company && SEATS.includes(viewer) ? vehiclesIn(company.roll, view, viewer) : null,
  );
</script>

<section data-testid="selection">
  {#if from === NO_HEX}
    <h2>{say(panelWords.group, { count: units.length })}</h2>
  {:else}
    {const piece = $derived(describePiece(view, from))}
    {const type = $derived(piece.kind === 'unit' ? typeOf(view, piece.unit) : null)}
    {const vehicle = $derived(vehicles?.get(piece.unit))}
    <div class="heading">
      <Token id={piece.id} seat={piece.seat} size={42} />
      <div>
        <h2 class="passage">{say(vehicle ? nameOf(vehicle) : titleOf(piece.id))}</h2>
        {#if vehicle}
          <p class="muted">{say(campWords.kind, { kind: titleOf(piece.id), battles: vehicle.battles })}</p>
        {/if}
        <p class="figures">
          <span>{say(panelWords.health)} <b>{piece.health}/{fullHealth(view.rules, piece)}</b></span>
          <span>
            {say(panelWords.damage)}
            <b>{type ? unitDamage(type, hasTrench(view, from), 'unit') : view.rules.turretDamage}</b>
          </span>
          {#if type?.resource}
            <span>
              {say(panelWords.use)}
              <b style:color="var(--{type.resource})">{moveCost(type, 1, isCarrying(view, piece.unit))}</b>
            </span>
          {/if}
        </p>
      </div>
    </div>
    {#if type}<p class="muted">{roleOf(type)}</p>{/if}
  {/if}
  <div class="commands">
    {#each commands as { id, key, label, isReady, run } (id)}
      <Button
        size="small"
        shortcut={key}
        data-testid="command-{id}"
        data-thing="command-{id}"
        aria-pressed={controller.tool === id || undefined}
        aria-disabled={!isReady(controller)}
        onclick={() => run(controller)}
      >
        {say(label)}
      </Button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    padding: 9px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 12px;
    line-height: 1.3;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 9px;
  }
  h2 {
    font-size: 17px;
  }
  .figures,
  .commands {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .figures {
    gap: 0 7px;
    color: var(--muted);
    font-size: 11px;
  }
  b {
    color: var(--text);
  }
  .commands :global(button) {
    padding: 0 4px 0 7px;
    font-size: 12px;
  }
</style>
