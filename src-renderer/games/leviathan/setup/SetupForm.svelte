<script lang="ts">
  import { untrack } from 'svelte';
  import { HeaderReader, type Headers } from '#worker/core/headers.ts';
  import { readRuleset, standardRuleset } from '#worker/core/ruleset.ts';
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import { BASE } from '#worker/games/leviathan/rules/kinds.ts';
  import { LADDER, levelOf } from '#worker/games/leviathan/rules/ladder.ts';
  import { createState } from '#worker/games/leviathan/rules/play.ts';
  import { RULE_TABLES } from '#worker/games/leviathan/rules/ruleset.ts';
  import {
    LARGEST_SIDE,
    readSetup,
    SMALLEST_SIDE,
    USUAL_SIEGE,
  } from '#worker/games/leviathan/rules/setup.ts';
  import { say } from '#renderer/app/language.ts';
  import type { SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import Diagram from '../board/Diagram.svelte';
  import { fixedPosition } from '../board/scene.ts';
  import { ladderWords } from '../words/ladder.ts';
  import { ruleValues } from '../words/rule-values.ts';
  import { words } from '../words/words.ts';
  import { keyOf } from './best-results.ts';
  import BestResult from './BestResult.svelte';
  import LadderPicker from './LadderPicker.svelte';

  /** The headers that stay when another set-up is chosen. */
  const OPTIONS = ['Rules', 'House', 'Undo-Rolls', 'Seed'];

  const { draft }: { draft: SetupDraft } = $props();
  const headers = $derived(HeaderReader.of({ Rules: String(RULE_TABLES.length), ...draft.headers }));
  const setup = $derived(readSetup(headers, readRuleset(RULE_TABLES, headers)));
  /** House rules take away a set-up's best result, but it is still the one that is chosen. */
  const level = $derived(levelOf({ ...setup, ruleset: standardRuleset(RULE_TABLES) }));
  const bestKey = $derived(keyOf(setup));
  const preview = $derived.by(() => {
    const grid = gridOf(setup);
    return setup.start
      ? createState(setup)
      : fixedPosition(setup.ruleset, setup.side, 3, { [grid.name(grid.centre)]: BASE });
  });
  let typedSeed = $state(untrack(() => draft.headers.Seed ?? ''));

  function choose(chosen: Headers): void {
    const options = Object.entries(draft.headers).filter(([key]) => OPTIONS.includes(key));
    draft.headers = { ...chosen, ...Object.fromEntries(options) };
  }

  /** A custom game starts on an empty map, since a set position fits only its own. */
  function customise(side: number, siege: number): void {
    choose({ Size: String(side), ...(siege > 0 && { Siege: String(siege) }) });
  }

  function setSeed(text: string): void {
    typedSeed = text;
    draft.setHeader('Seed', text.trim() || null);
  }
</script>

<div class="form">
  <div class="ladder">
    <h2 class="caption">{say(words.setups)}</h2>
    <LadderPicker {level} onchange={(chosen) => choose(LADDER[chosen])} />
  </div>
  <div class="fields">
    <p class="about" data-testid="set-up-note" aria-live="polite">
      {say(level ? ladderWords[level] : words.customNote, {
        ...ruleValues(setup.ruleset),
        deadline: setup.deadline,
      })}
    </p>
    <h2 class="caption">{say(words.ownSetup)}</h2>
    <Field label={say(words.side)}>
      <Stepper
        label={say(words.side)}
        value={setup.side}
        min={SMALLEST_SIDE}
        max={LARGEST_SIDE}
        step={2}
        whyNot={(side) => (side % 2 === 0 ? say(words.evenSide, { label: words.side, side }) : null)}
        onchange={(side) => customise(side, setup.siege)}
      />
    </Field>
    <Field label={say(words.siege)} note={say(words.siegeNote, { turn: setup.siege || USUAL_SIEGE })}>
      <Switch
        label={say(words.siege)}
        checked={setup.siege > 0}
        onchange={(on) => customise(setup.side, on ? USUAL_SIEGE : 0)}
      />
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
  <div class="preview">
    <div class="map"><Diagram state={preview} withForecast /></div>
    {#if bestKey !== null}<BestResult key={bestKey} />{/if}
  </div>
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 380px);
    align-items: start;
    gap: 16px 28px;
  }
  .ladder {
    display: grid;
    grid-column: 1 / -1;
    gap: 6px;
  }
  .about {
    min-height: 4lh;
  }
  .fields {
    display: grid;
    gap: 16px;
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
  .preview {
    display: grid;
    gap: 8px;
  }
</style>
