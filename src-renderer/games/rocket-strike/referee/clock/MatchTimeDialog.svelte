<script lang="ts">
  import { untrack } from 'svelte';
  import { MINUTE, SECOND } from '#worker/games/rocket-strike/referee/clock.ts';
  import { DURATIONS } from '#worker/games/rocket-strike/referee/journal.ts';
  import { outcomesOf } from '#worker/games/rocket-strike/referee/replay.ts';
  import { say } from '#renderer/app/language.ts';
  import FormDialog from '#renderer/desk/FormDialog.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import type { EventSession } from '../event-session.svelte.ts';
  import { clockWords } from '../words/clock.ts';
  import { elapsed } from './time.svelte.ts';

  const PARTS = [
    { name: clockWords.hours, unit: 60 * MINUTE, most: DURATIONS.match.most / 60 },
    { name: clockWords.minutes, unit: MINUTE, most: 59 },
    { name: clockWords.seconds, unit: SECOND, most: 59 },
  ];

  const { session, onclose }: { session: EventSession; onclose: () => void } = $props();
  const shown = untrack(() => session.timeWithoutJump);
  const counts = $state(PARTS.map(({ unit, most }) => Math.floor(shown / unit) % (most + 1)));
  const time = $derived(PARTS.reduce((sum, { unit }, part) => sum + unit * counts[part], 0));
  const standing = $derived(outcomesOf(session.timeline).filter(({ struck, flag }) => !struck && !flag));
  const laterCount = $derived(standing.filter((outcome) => outcome.time >= time + SECOND).length);

  const refusal = $derived.by(() => {
    const { length } = session.field.clock;
    if (standing.some(({ deed }) => deed.kind === 'finish')) return say(clockWords.endedEarly);
    return time < length ? '' : say(clockWords.pastTheEnd, { length: elapsed(length) });
  });
</script>

<FormDialog
  title={say(clockWords.setTime)}
  confirm={say(clockWords.setTime)}
  {refusal}
  onsubmit={() => session.setTime(time)}
  {onclose}
>
  <p class="muted">{say(clockWords.setTimeNote)}</p>
  {#each PARTS as { name, most }, part (part)}
    <Field label={say(name)}>
      <Stepper
        label={say(name)}
        value={counts[part]}
        min={0}
        max={most}
        onchange={(count) => (counts[part] = count)}
      />
    </Field>
  {/each}
  <p class="moved" role="status">
    {laterCount > 0 ? say(clockWords.movesEntries, { count: laterCount }) : ''}
  </p>
</FormDialog>

<style>
  .moved {
    min-height: 1lh;
    color: var(--warning);
  }
</style>
