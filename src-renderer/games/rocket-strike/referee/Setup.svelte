<script lang="ts">
  import type { Alphabet } from '#worker/games/rocket-strike/referee/cells.ts';
  import {
    createJournal,
    LONGEST_NAME,
    USUAL_MINUTES,
    type Journal,
  } from '#worker/games/rocket-strike/referee/journal.ts';
  import { say } from '#renderer/app/language.ts';
  import { settings } from '#renderer/app/settings.svelte.ts';
  import SetupForm from '#renderer/desk/SetupForm.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import { sideNames } from '../words/names.ts';
  import TimesFields from './clock/TimesFields.svelte';
  import { words } from './words/desk.ts';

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
