<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { PRESET_IDS } from '#worker/games/steam-diesel/rules/armies.ts';
  import { rulesOf } from '#worker/games/steam-diesel/rules/ruleset.ts';
  import { pieceNames, type UnitType } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Token from '../art/Token.svelte';
  import type { ArmyPlan } from '../input/army-plan.svelte.ts';
  import type { SteamDieselSession } from '../input/session.ts';
  import { roleOf, titleOf } from '../words/names.ts';
  import { panelWords, presetNames } from '../words/panel.ts';

  const { session, armyPlan }: { session: SteamDieselSession; armyPlan: ArmyPlan } = $props();
  const { budget, infantryCap, map, ruleset } = $derived(session.setup);
  const rules = $derived(rulesOf(ruleset));

  function countOf(types: readonly UnitType[], type: UnitType): number {
    return types.filter((other) => other === type).length;
  }
</script>

<section data-testid="army-builder">
  <p class="muted" data-testid="lots">
    {say(session.view.first === session.viewer ? panelWords.goesFirst : panelWords.goesSecond, {
      bonus: rules.maps[map.size.id].bonus,
    })}
  </p>
  <div class="presets" role="group" aria-label={say(panelWords.presets)}>
    {#each PRESET_IDS as preset (preset)}
      <Button
        size="small"
        aria-pressed={armyPlan.preset === preset}
        data-testid="preset-{preset}"
        onclick={() => armyPlan.choosePreset(preset)}
      >
        {say(presetNames[preset])}
      </Button>
    {/each}
  </div>
  <p class="totals" data-testid="army-totals">
    <span>{say(panelWords.points)} <b>{budget - armyPlan.plan.points}/{budget}</b></span>
    <span>{say(panelWords.infantry)} <b>{infantryCap - armyPlan.plan.infantry}/{infantryCap}</b></span>
  </p>
  <ul role="list">
    {#each rules.unitTypes as type (type.id)}
      {const { id, points, health, damage } = $derived(type)}
      {const [placed, waiting] = $derived([
        countOf(armyPlan.placed, type),
        countOf(armyPlan.plan.waiting, type),
      ])}
      {const profile = $derived(
        say(panelWords.profile, {
          piece: titleOf(id),
          points,
          health,
          damage,
          role: roleOf(type),
        }),
      )}
      <li class={{ next: armyPlan.next === type, muted: placed + waiting === 0 }} data-testid="recruit-{id}">
        <button
          type="button"
          class="type"
          title={profile}
          aria-label={profile}
          aria-pressed={armyPlan.next === type}
          onclick={() => armyPlan.pick(type)}
        >
          <Token {id} seat={session.viewer} size={22} />
          <span class="truncated">{say(titleOf(id))}</span>
          <span class="points">{points}</span>
        </button>
        <Button
          kind="quiet"
          icon={Minus}
          label={say(panelWords.remove, { piece: pieceNames[id] })}
          disabled={waiting === 0}
          data-repeats
          onclick={() => armyPlan.remove(type)}
        />
        <b>{placed > 0 && waiting > 0 ? `${placed}/` : ''}{placed + waiting}</b>
        <Button
          kind="quiet"
          icon={Plus}
          label={say(panelWords.add, { piece: pieceNames[id] })}
          disabled={!armyPlan.mayAdd(type)}
          data-repeats
          onclick={() => armyPlan.add(type)}
        />
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
    font-size: 12px;
  }
  .presets,
  .totals,
  li,
  .type {
    display: flex;
    align-items: center;
  }
  .presets {
    gap: 3px;
  }
  .presets :global(button) {
    flex: auto;
    padding: 0;
    font-size: 11.5px;
  }
  .totals {
    justify-content: space-between;
    font-size: 13px;
  }
  ul {
    margin: 0 -6px;
  }
  li {
    padding-left: 4px;
    border-radius: 5px;
  }
  li.next {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  li :global(button.quiet) {
    --height: 24px;
    font-size: 11px;
  }
  li b {
    min-width: 14px;
    text-align: center;
  }
  .type {
    flex: 1;
    gap: 6px;
    min-width: 0;
    height: 28px;
  }
  .points {
    margin-left: auto;
    color: var(--accent);
    font-size: 11px;
  }
</style>
