<script lang="ts">
  import type { Alphabet } from '../../../../src-worker/rules/rocket-strike/desk/cells.ts';
  import {
    createJournal,
    DURATIONS,
    LONGEST_NAME,
    USUAL_MINUTES,
    type Duration,
    type Journal,
  } from '../../../../src-worker/rules/rocket-strike/desk/journal.ts';
  import { say } from '../../../app/language.ts';
  import { settings } from '../../../app/settings.svelte.ts';
  import SetupForm from '../../../desk/SetupForm.svelte';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { sideNames } from '../words/names.ts';
  import { durationNames, words } from './words.ts';

  const ALPHABETS: readonly Alphabet[] = ['latin', 'cyrillic'];
  const SIDES = [words.firstSide, words.secondSide].map((label, side) => ({ label, usual: sideNames[side] }));

  const { oncreate }: { oncreate: (journal: Journal, title: string) => void } = $props();
  let alphabet: Alphabet = $state(settings.current.language === 'ru' ? 'cyrillic' : 'latin');
  const minutes = $state({ ...USUAL_MINUTES });
  const length = $derived(
    say(words.hoursAndMinutes, { hours: Math.floor(minutes.match / 60), minutes: minutes.match % 60 }),
  );
</script>

<SetupForm
  sides={SIDES}
  longestName={LONGEST_NAME}
  confirm={words.toLayouts}
  onsubmit={(names, title) => oncreate(createJournal({ names, alphabet, minutes: { ...minutes } }), title)}
>
  <Field label={say(words.alphabet)}>
    <Segmented
      label={say(words.alphabet)}
      options={ALPHABETS.map((value) => ({ value, label: say(words[value]) }))}
      value={alphabet}
      onchange={(chosen) => (alphabet = chosen)}
    />
  </Field>
  <h2 class="caption">{say(words.minutesCaption)}</h2>
  {#each Object.keys(DURATIONS) as Duration[] as duration (duration)}
    {const label = $derived(say(durationNames[duration]))}
    <Field {label} note={duration === 'match' ? length : undefined}>
      <Stepper
        {label}
        value={minutes[duration]}
        min={DURATIONS[duration].least}
        max={DURATIONS[duration].most}
        step={duration === 'match' ? 10 : 1}
        onchange={(value) => (minutes[duration] = value)}
      />
    </Field>
  {/each}
</SetupForm>
