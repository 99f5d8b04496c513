<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Seat } from '#worker/core/game.ts';
  import { costOf, formatArmy, mostMenOf, type Army } from '#worker/games/battlefield/rules/army.ts';
  import { musterArmy, PRESETS, type Preset } from '#worker/games/battlefield/rules/presets.ts';
  import { troopNamed, type BattleRuleset } from '#worker/games/battlefield/rules/ruleset.ts';
  import { TROOP_IDS, TROOP_NAMES, type TroopId } from '#worker/games/battlefield/rules/troops.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import { TROOP_ICONS } from '../art/icons.ts';
  import TroopName from '../art/TroopName.svelte';
  import SeatMark from '../SeatMark.svelte';
  import { SIDE_NAMES } from '../words/screen.ts';
  import { setupWords } from './words.ts';

  interface Props {
    ruleset: BattleRuleset;
    side: Seat;
    army: Army;
    budget: number;
    pickedByComputer: boolean;
    onchange: (choice: Army | Preset) => void;
  }

  const { ruleset, side, army, budget, pickedByComputer, onchange }: Props = $props();
  const cost = $derived(costOf(ruleset, army));

  /** As many men as the money left will buy, or one to start from. */
  function add(type: TroopId): void {
    const affordable = Math.floor((budget - cost) / troopNamed(ruleset, type).cost);
    onchange([...army, { type, men: Math.max(1, Math.min(affordable, mostMenOf(ruleset, type))) }]);
  }
</script>

<section data-testid="army-{side}" style:--side="var(--seat-{side})">
  <header>
    <h2><SeatMark seat={side} />{say(SIDE_NAMES[side])}</h2>
    <span class="muted">{pickedByComputer ? say(setupWords.computerPicks) : ''}</span>
    <b class={{ over: cost > budget }} data-testid="cost">{say(setupWords.spent, { cost, budget })}</b>
  </header>
  <div class="row" role="group" aria-label={say(setupWords.presets, { side: SIDE_NAMES[side] })}>
    {#each PRESETS as preset (preset)}
      <Button
        size="small"
        aria-pressed={formatArmy(musterArmy(ruleset, preset, budget)) === formatArmy(army)}
        onclick={() => onchange(preset)}
      >
        {say(preset.name)}
      </Button>
    {/each}
  </div>
  <ol role="list">
    {#each army as { type, men }, index (index)}
      {const named = $derived({ number: index + 1, name: TROOP_NAMES[type] })}
      <li>
        <span class="name"><TroopName {type} /></span>
        <Stepper
          label={say(setupWords.menOf, named)}
          value={men}
          min={1}
          max={mostMenOf(ruleset, type)}
          onchange={(count) => onchange(army.with(index, { type, men: count }))}
        />
        <span class="price muted">{costOf(ruleset, [{ type, men }])}</span>
        <Button
          kind="quiet"
          size="small"
          icon={X}
          label={say(setupWords.remove, named)}
          onclick={() => onchange(army.toSpliced(index, 1))}
        />
      </li>
    {/each}
  </ol>
  <div class="row">
    <span class="caption">{say(setupWords.add)}</span>
    {#each TROOP_IDS as type (type)}
      <Button
        icon={TROOP_ICONS[type]}
        label={say(setupWords.addType, { name: TROOP_NAMES[type] })}
        disabled={army.length >= ruleset.numbers['army.squads']}
        onclick={() => add(type)}
      />
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto auto 1fr auto;
    gap: 8px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-top: 3px solid var(--side);
    border-radius: var(--radius);
  }
  header,
  h2,
  li,
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  h2 {
    color: var(--side);
    font-size: 20px;
  }
  header span,
  .name,
  .caption {
    flex: 1;
  }
  header span {
    font-size: 12px;
  }
  .over {
    color: var(--danger);
  }
  .row {
    flex-wrap: wrap;
    gap: 4px;
  }
  [role='group'] :global(button.small) {
    flex: auto;
    padding: 0 5px;
    font-size: 12px;
  }
  li {
    padding: 2px 0;
  }
  .price {
    width: 3ch;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
