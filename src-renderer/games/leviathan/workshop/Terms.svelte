<script lang="ts">
  import type { Phrase } from '#worker/core/phrase.ts';
  import {
    GOALS,
    LARGEST_SIDE,
    LATEST_TURN,
    SHORTEST_SURVIVAL,
    SMALLEST_SIDE,
  } from '#worker/games/leviathan/rules/setup.ts';
  import { MOST_MATERIALS } from '#worker/games/leviathan/rules/start.ts';
  import { resize, withGoal, type Sketch } from '#worker/games/leviathan/workshop/sketch.ts';
  import { say } from '#renderer/app/language.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import { words as gameWords } from '../words/words.ts';
  import { goalNames, editorWords as words } from './words.ts';

  type Count = 'walked' | 'materials' | 'siege' | 'deadline';

  const { sketch, onchange }: { sketch: Sketch; onchange: (sketch: Sketch, stroke?: unknown) => void } =
    $props();

  function setSide(side: number): void {
    const resized = resize(sketch, side);
    const count = sketch.pieces.length - resized.pieces.length;
    onchange(resized);
    if (count > 0) toasts.show({ text: say(words.cutOff, { count }) });
  }
</script>

{#snippet counter(name: Count, label: Phrase, min: number, max: number, note?: Phrase)}
  <Field label={say(label)} note={note && say(note, { turn: sketch[name] })}>
    <Stepper
      label={say(label)}
      value={sketch[name]}
      {min}
      {max}
      onchange={(value) => onchange({ ...sketch, [name]: value }, name)}
    />
  </Field>
{/snippet}

<div class="terms">
  <Field label={say(gameWords.side)}>
    <Stepper
      label={say(gameWords.side)}
      value={sketch.side}
      min={SMALLEST_SIDE}
      max={LARGEST_SIDE}
      step={2}
      whyNot={(side) => (side % 2 === 0 ? say(gameWords.evenSide, { label: gameWords.side, side }) : null)}
      onchange={setSide}
    />
  </Field>
  {@render counter('walked', words.walked, 0, sketch.side ** 2 - 1)}
  {@render counter('materials', words.materials, 0, MOST_MATERIALS)}
  <Field label={say(gameWords.goal)}>
    <Select
      label={say(gameWords.goal)}
      options={GOALS.map((value) => ({ value, label: say(goalNames[value]) }))}
      value={sketch.goal}
      onchange={(goal) => onchange(withGoal(sketch, goal))}
    />
  </Field>
  {#if sketch.goal === 'survive'}
    {@render counter('siege', words.siege, SHORTEST_SURVIVAL, LATEST_TURN, words.survivalNote)}
  {:else}
    {@render counter('siege', words.siege, 0, LATEST_TURN, words.siegeNote)}
  {/if}
  {@render counter('deadline', words.deadline, 0, LATEST_TURN, words.deadlineNote)}
  <Field label={say(gameWords.undoRolls)}>
    <Switch
      label={say(gameWords.undoRolls)}
      checked={sketch.undoRolls}
      onchange={(undoRolls) => onchange({ ...sketch, undoRolls })}
    />
  </Field>
</div>

<style>
  .terms {
    display: grid;
    gap: 8px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }
  .terms :global(input) {
    min-width: 4ch;
  }
</style>
