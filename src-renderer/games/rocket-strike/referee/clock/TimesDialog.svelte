<script lang="ts">
  import { untrack } from 'svelte';
  import { MINUTE } from '#worker/games/rocket-strike/referee/clock.ts';
  import { say } from '#renderer/app/language.ts';
  import FormDialog from '#renderer/desk/FormDialog.svelte';
  import type { EventSession } from '../event-session.svelte.ts';
  import { clockWords } from '../words/clock.ts';
  import { elapsed } from './time.svelte.ts';
  import TimesFields from './TimesFields.svelte';

  const { session, onclose }: { session: EventSession; onclose: () => void } = $props();
  let minutes = $state.raw(untrack(() => session.plan.minutes));
  const isTooShort = $derived(minutes.match * MINUTE < session.time);
</script>

<FormDialog
  title={say(clockWords.times)}
  confirm={say(clockWords.changeTimes)}
  refusal={isTooShort ? say(clockWords.alreadyPlayed, { time: elapsed(session.time) }) : ''}
  onsubmit={() => session.changeTimes(minutes)}
  {onclose}
>
  <TimesFields bind:minutes />
  {#if session.field.clock.phase !== 'ready'}<p class="muted">{say(clockWords.timesNote)}</p>{/if}
</FormDialog>
