<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '#worker/core/game.ts';
  import { newOpening } from '#worker/core/opening.ts';
  import {
    DEFAULT_BUDGET,
    formatArmy,
    parseTroopCount,
    splitArmy,
    type Army,
  } from '#worker/games/battlefield/rules/army.ts';
  import { SIDES } from '#worker/games/battlefield/rules/field.ts';
  import { battlefield } from '#worker/games/battlefield/rules/index.ts';
  import { musterArmy, type Preset } from '#worker/games/battlefield/rules/presets.ts';
  import { ARMY_HEADERS } from '#worker/games/battlefield/rules/setup.ts';
  import { say } from '#renderer/app/language.ts';
  import type { SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import TroopTable from '../rulebook/TroopTable.svelte';
  import ArmyBuilder from './ArmyBuilder.svelte';
  import { setupWords } from './words.ts';

  const { draft }: { draft: SetupDraft } = $props();

  const BUDGETS = { min: 100, max: 1200, step: 50 };
  const SUGGESTED_MINUTES = 20;

  /** By side. A preset follows the budget, and a side with no choice takes the army that the rules pick. */
  let choices: readonly (Army | Preset | null)[] = $state.raw(
    untrack(() => ARMY_HEADERS.map((header) => armyIn(draft.headers[header]))),
  );

  const budget = $derived(Number(draft.headers.Budget ?? DEFAULT_BUDGET));
  const { ruleset, armies: picked } = $derived(
    newOpening(battlefield, { Budget: String(budget), House: draft.headers.House ?? '' }, draft.seed).setup,
  );
  const armies = $derived(
    choices.map((choice, side) =>
      choice && 'types' in choice ? musterArmy(ruleset, choice, budget) : (choice ?? picked[side]),
    ),
  );

  function armyIn(text: string | undefined): Army | null {
    return text === undefined ? null : splitArmy(text).flatMap((squad) => parseTroopCount(squad) ?? []);
  }

  function writeArmies(): void {
    for (const side of SIDES) draft.setHeader(ARMY_HEADERS[side], choices[side] && formatArmy(armies[side]));
  }

  function choose(side: Seat, choice: Army | Preset): void {
    choices = choices.with(side, choice);
    writeArmies();
  }

  function setBudget(value: number): void {
    draft.setHeader('Budget', String(value));
    writeArmies();
  }
</script>

<div class="form">
  <div class="options">
    <Field label={say(setupWords.budget)}>
      <Stepper label={say(setupWords.budget)} value={budget} {...BUDGETS} onchange={setBudget} />
    </Field>
    <Field label={say(setupWords.ambush)} note={say(setupWords.ambushNote)}>
      <Switch
        label={say(setupWords.ambush)}
        checked={draft.headers.Ambush === 'on'}
        onchange={(on) => draft.setHeader('Ambush', on ? 'on' : null)}
      />
    </Field>
    <Field label={say(setupWords.clock)} note={say(setupWords.clockNote)}>
      {#if draft.headers.Clock}
        <Stepper
          label={say(setupWords.clockNote)}
          value={Number(draft.headers.Clock)}
          min={1}
          max={60}
          onchange={(minutes) => draft.setHeader('Clock', String(minutes))}
        />
      {/if}
      <Switch
        label={say(setupWords.clock)}
        checked={'Clock' in draft.headers}
        onchange={(on) => draft.setHeader('Clock', on ? String(SUGGESTED_MINUTES) : null)}
      />
    </Field>
  </div>
  <div class="armies">
    {#each SIDES as side (side)}
      <ArmyBuilder
        {ruleset}
        {side}
        {budget}
        army={armies[side]}
        pickedByComputer={choices[side] === null && draft.seats[side].kind === 'computer'}
        onchange={(choice) => choose(side, choice)}
      />
    {/each}
  </div>
  <TroopTable {ruleset} />
</div>

<style>
  .form {
    display: grid;
    gap: 14px;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 32px;
  }
  .armies {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 14px;
  }
</style>
