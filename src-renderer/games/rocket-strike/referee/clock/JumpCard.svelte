<script lang="ts">
  import type { Jump } from '#worker/games/rocket-strike/referee/journal.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { EventSession } from '../event-session.svelte.ts';
  import { clockWords } from '../words/clock.ts';
  import { describeLeap } from '../words/narration.ts';
  import { elapsed } from './time.svelte.ts';

  /** Asks about a jump of the computer's clock. It is no dialog, since the radio does not wait. */
  const { session, jump, onsettime }: { session: EventSession; jump: Jump; onsettime: () => void } = $props();
  const isAhead = $derived(jump.by > 0);
</script>

<section class="card" data-testid="jump">
  <div role="alert">
    <h2 class="caption">{say(clockWords.check)}</h2>
    <p>{say(isAhead ? clockWords.wentAhead : clockWords.wentBack, { by: describeLeap(jump.by) })}</p>
  </div>
  <Button size="small" onclick={() => session.keepTime()}>
    {say(clockWords.keep, { time: elapsed(session.time) })}
  </Button>
  {#if isAhead}
    <Button size="small" onclick={() => session.leaveJumpOut()}>
      {say(clockWords.goBack, { time: elapsed(session.timeWithoutJump) })}
    </Button>
  {/if}
  <Button size="small" onclick={onsettime}>{say(clockWords.another)}</Button>
</section>

<style>
  section {
    display: grid;
    flex: none;
    gap: 6px;
    margin-bottom: 10px;
    padding: 12px 14px;
    border-color: var(--danger);
    background: color-mix(in srgb, var(--surface), var(--danger) 12%);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  h2 {
    margin-bottom: 4px;
    color: var(--text);
  }
</style>
