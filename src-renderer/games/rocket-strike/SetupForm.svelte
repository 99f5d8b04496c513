<script lang="ts">
  import { HeaderReader } from '../../../src-worker/rules/headers.ts';
  import { HOURS, readSetup } from '../../../src-worker/rules/rocket-strike/setup.ts';
  import { HOUR, ROUND_MINUTES } from '../../../src-worker/rules/rocket-strike/state.ts';
  import { say } from '../../app/language.ts';
  import type { Draft } from '../../play/draft.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { screenWords as words } from './words/screen.ts';

  const { draft }: { draft: Draft } = $props();
  const { hours, immunity } = $derived(readSetup(HeaderReader.of(draft.headers)));
</script>

<Field label={say(words.hours)} note={say(words.hoursNote, { rounds: (hours * HOUR) / ROUND_MINUTES })}>
  <Stepper
    label={say(words.hours)}
    value={hours}
    min={HOURS.least}
    max={HOURS.most}
    onchange={(value) => draft.setHeader('Hours', String(value))}
  />
</Field>
<Field label={say(words.immunity)} note={say(words.immunityNote)}>
  <Switch
    label={say(words.immunity)}
    checked={immunity}
    onchange={(on) => draft.setHeader('Immunity', on ? 'on' : 'off')}
  />
</Field>
