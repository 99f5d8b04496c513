<script lang="ts">
  import { DURATION_NAMES, DURATIONS, type EventPlan } from '#worker/games/rocket-strike/referee/journal.ts';
  import { say } from '#renderer/app/language.ts';
  import Field from '#renderer/ui/Field.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import { durationNames, words } from '../words/desk.ts';

  let { minutes = $bindable() }: { minutes: EventPlan['minutes'] } = $props();
  const length = $derived(
    say(words.hoursAndMinutes, { hours: Math.floor(minutes.match / 60), minutes: minutes.match % 60 }),
  );
</script>

<h2 class="caption">{say(words.minutesCaption)}</h2>
{#each DURATION_NAMES as duration (duration)}
  {const label = $derived(say(durationNames[duration]))}
  <Field {label} note={duration === 'match' ? length : undefined}>
    <Stepper
      {label}
      value={minutes[duration]}
      min={DURATIONS[duration].least}
      max={DURATIONS[duration].most}
      step={duration === 'match' ? 10 : 1}
      onchange={(value) => (minutes = { ...minutes, [duration]: value })}
    />
  </Field>
{/each}
