<script lang="ts">
  import { NOBODY } from '#worker/core/game.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { describeObjective } from '#worker/games/battlefield/campaign/objective.ts';
  import { MOST_CLOCK_MINUTES } from '#worker/games/battlefield/rules/setup.ts';
  import { SIDE_NAMES } from '#worker/games/battlefield/rules/side-names.ts';
  import { setRounds } from '#worker/games/battlefield/workshop/edits.ts';
  import { roundsOf, setupOf } from '#worker/games/battlefield/workshop/sketch.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import { setupWords } from '../setup/words.ts';
  import type { Bench } from './bench.svelte.ts';
  import { editorWords as words } from './words.ts';

  /** Where a number starts when it is switched on. */
  const SUGGESTED = { pointsToWin: 5, clockMinutes: 5 };

  const { bench }: { bench: Bench } = $props();
  const { sketch, ruleset } = $derived(bench);
  const rounds = $derived(roundsOf(sketch, ruleset));
  const sides = $derived(SIDE_NAMES.map((name, value) => ({ value, label: say(name) })));
</script>

{#snippet optional(term: keyof typeof SUGGESTED, label: Phrase, note: Phrase, max: number)}
  {const value = $derived(sketch[term])}
  <Field label={say(label)} note={say(note)}>
    <span class="controls">
      {#if value !== null}
        <Stepper
          label={say(note)}
          {value}
          min={1}
          {max}
          onchange={(changed) => bench.change({ ...sketch, [term]: changed }, term)}
        />
      {/if}
      <Switch
        label={say(label)}
        checked={value !== null}
        onchange={(isOn) => bench.change({ ...sketch, [term]: isOn ? Math.min(max, SUGGESTED[term]) : null })}
      />
    </span>
  </Field>
{/snippet}

<Field label={say(words.seat)}>
  <Segmented
    label={say(words.seat)}
    options={sides}
    value={sketch.seat}
    onchange={(seat) => bench.change({ ...sketch, seat })}
  />
</Field>
<Field label={say(words.rounds)}>
  <Stepper
    label={say(words.rounds)}
    value={rounds}
    min={1}
    max={ruleset.numbers['battle.rounds']}
    onchange={(changed) => bench.change(setRounds(sketch, ruleset, changed), 'rounds')}
  />
</Field>
<div>
  <p class="label">{say(words.holder)}</p>
  <Segmented
    label={say(words.holder)}
    options={[{ value: NOBODY, label: say(words.byPoints) }, ...sides]}
    value={sketch.holder ?? NOBODY}
    onchange={(holder) => bench.change({ ...sketch, holder: holder === NOBODY ? null : holder })}
  />
</div>
{@render optional('pointsToWin', words.race, words.raceNote, rounds)}
<Field label={say(setupWords.ambush)} note={say(setupWords.ambushNote)}>
  <Switch
    label={say(setupWords.ambush)}
    checked={sketch.ambush}
    onchange={(ambush) => bench.change({ ...sketch, ambush })}
  />
</Field>
{@render optional('clockMinutes', setupWords.clock, setupWords.clockNote, MOST_CLOCK_MINUTES)}
<p class="objective" data-testid="objective">
  {tell(describeObjective(setupOf(sketch, ruleset), sketch.seat))}
</p>

<style>
  .controls {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .label {
    margin-bottom: 4px;
    font-weight: 550;
  }
  .objective {
    padding: 6px 10px;
    border-left: 3px solid var(--accent);
    background: var(--sunken);
    font-size: 13px;
  }
</style>
