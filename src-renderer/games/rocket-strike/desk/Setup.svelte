<script lang="ts">
  import type { Alphabet } from '../../../../src-worker/rules/rocket-strike/desk/cells.ts';
  import {
    createJournal,
    LONGEST_NAME,
    USUAL_MINUTES,
    type Journal,
  } from '../../../../src-worker/rules/rocket-strike/desk/journal.ts';
  import { say } from '../../../app/language.ts';
  import { settings } from '../../../app/settings.svelte.ts';
  import SetupForm from '../../../desk/SetupForm.svelte';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { sideNames } from '../words/names.ts';
  import TimesFields from './TimesFields.svelte';
  import { words } from './words.ts';

  const ALPHABETS: readonly Alphabet[] = ['latin', 'cyrillic'];
  const SIDES = [words.firstSide, words.secondSide].map((label, side) => ({ label, usual: sideNames[side] }));

  const { oncreate }: { oncreate: (journal: Journal, title: string) => void } = $props();
  let alphabet: Alphabet = $state(settings.current.language === 'ru' ? 'cyrillic' : 'latin');
  let minutes = $state.raw(USUAL_MINUTES);
</script>

<SetupForm
  sides={SIDES}
  longestName={LONGEST_NAME}
  confirm={words.toLayouts}
  onsubmit={(names, title) => oncreate(createJournal({ names, alphabet, minutes }), title)}
>
  <Field label={say(words.alphabet)}>
    <Segmented
      label={say(words.alphabet)}
      options={ALPHABETS.map((value) => ({ value, label: say(words[value]) }))}
      value={alphabet}
      onchange={(chosen) => (alphabet = chosen)}
    />
  </Field>
  <TimesFields bind:minutes />
</SetupForm>
