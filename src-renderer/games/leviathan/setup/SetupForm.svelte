<script lang="ts">
  import { untrack } from 'svelte';
  import { HeaderReader } from '#worker/core/headers.ts';
  import { readRuleset } from '#worker/core/ruleset.ts';
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import { BASE } from '#worker/games/leviathan/rules/kinds.ts';
  import { RULE_TABLES } from '#worker/games/leviathan/rules/ruleset.ts';
  import {
    DIFFICULTIES,
    difficultyOf,
    LARGEST_SIDE,
    readSetup,
    sideFor,
    SMALLEST_SIDE,
    USUAL_SIEGE,
  } from '#worker/games/leviathan/rules/setup.ts';
  import { say } from '#renderer/app/language.ts';
  import { seatWords } from '#renderer/play/seats.ts';
  import type { SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import Diagram from '../board/Diagram.svelte';
  import { fixedPosition } from '../board/scene.ts';
  import { words } from '../words/words.ts';
  import BestResults from './BestResults.svelte';

  const { draft }: { draft: SetupDraft } = $props();
  const headers = $derived(HeaderReader.of({ Rules: String(RULE_TABLES.length), ...draft.headers }));
  const setup = $derived(readSetup(headers, readRuleset(RULE_TABLES, headers)));
  const isSiege = $derived(setup.siege > 0);
  const difficulty = $derived(difficultyOf(setup));
  const grid = $derived(gridOf(setup));
  let typedSeed = $state(untrack(() => draft.headers.Seed ?? ''));

  function setSide(side: number): void {
    draft.setHeader('Size', String(side));
  }

  function setSiege(siege: boolean): void {
    if (difficulty) setSide(sideFor(difficulty, siege));
    draft.setHeader('Siege', siege ? String(USUAL_SIEGE) : null);
  }

  function setSeed(text: string): void {
    typedSeed = text;
    draft.setHeader('Seed', text.trim() || null);
  }
</script>

<div class="form">
  <div class="fields">
    <Field label={say(words.difficulty)} note={say(words.difficultyNote)}>
      <Segmented
        label={say(words.difficulty)}
        options={DIFFICULTIES.map((level) => ({
          value: sideFor(level, isSiege),
          label: say(seatWords[level]),
        }))}
        value={setup.side}
        onchange={setSide}
      />
    </Field>
    <Field label={say(words.side)}>
      <Stepper
        label={say(words.side)}
        value={setup.side}
        min={SMALLEST_SIDE}
        max={LARGEST_SIDE}
        step={2}
        whyNot={(side) => (side % 2 === 0 ? say(words.evenSide, { label: words.side, side }) : null)}
        onchange={setSide}
      />
    </Field>
    <Field label={say(words.siege)} note={say(words.siegeNote, { turn: USUAL_SIEGE })}>
      <Switch label={say(words.siege)} checked={isSiege} onchange={setSiege} />
    </Field>
    <Field label={say(words.undoRolls)} note={say(words.undoRollsNote)}>
      <Switch
        label={say(words.undoRolls)}
        checked={setup.undoRolls}
        onchange={(on) => draft.setHeader('Undo-Rolls', on ? 'on' : null)}
      />
    </Field>
    <Field label={say(words.seed)} note={say(words.seedNote)}>
      <div class="seed">
        <TextField
          label={say(words.seed)}
          inputmode="numeric"
          placeholder={String(draft.seed)}
          bind:value={() => typedSeed, setSeed}
        />
      </div>
    </Field>
  </div>
  <div class="map">
    <Diagram
      state={fixedPosition(setup.ruleset, setup.side, 3, { [grid.name(grid.centre)]: BASE })}
      withForecast
    />
  </div>
  <div class="best"><BestResults siege={isSiege} /></div>
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 400px);
    align-items: start;
    gap: 20px 28px;
  }
  .fields {
    display: grid;
    gap: 24px;
  }
  .seed {
    flex: none;
    width: 150px;
  }
  .map {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
  }
  .best {
    grid-column: 1 / -1;
  }
</style>
