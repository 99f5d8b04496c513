<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { say, tell } from '#renderer/app/language.ts';
  import { settings } from '#renderer/app/settings.svelte.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { getCoach } from '../coach/coach.svelte.ts';
  import { coachWords } from '../coach/words.ts';
  import SeatName from '../SeatName.svelte';
  import type { Table } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';
  import SpeedButton from './SpeedButton.svelte';
  import { verdictOf } from './verdict.ts';

  const { table, prompt }: { table: Table; prompt: string } = $props();

  const { replay } = getCoach();

  const thinking = $derived(table.computer.thinkingFor !== null);
  const watching = $derived(table.stage.playing && !table.flow.canAct && !replay.isOpen);
  const isRunning = $derived(
    !table.screen.outcome && !table.flow.canAct && (table.stored.people.length === 0 || watching || thinking),
  );
  const mayPause = $derived(!replay.isOpen && (table.flow.paused || isRunning));
  const text = $derived.by(() => {
    if (replay.isOpen)
      return say(coachWords.replaying, { position: table.stage.position, length: table.match.log.length });
    if (thinking) return say(playWords.thinking);
    if (table.flow.canAct) return prompt;
    if (table.flow.paused) return say(playWords.paused);
    const { outcome } = table.screen;
    return outcome ? tell(verdictOf(table.front, table.stored.seats, outcome)) : say(playWords.moving);
  });

  function hurry(): void {
    table.computer.moveNow();
    if (watching) table.stage.skip();
  }

  function togglePause(): void {
    if (mayPause) table.flow.setPaused(!table.flow.paused);
  }

  useShortcuts([
    { keys: ['M'], label: playWords.moveNowKey, run: hurry },
    { keys: ['P'], label: playWords.pauseKey, run: togglePause },
  ]);
</script>

<div class="status">
  <p role="status" data-testid="status">
    {#if table.screen.actor >= 0}<SeatName front={table.front} seat={table.screen.actor} />{/if}
    {#if thinking}<span class="spinner" data-testid="thinking"></span>{/if}
    <span class="text">{text}</span>
  </p>
  {#if thinking || watching}
    <Button size="small" icon={FastForward} shortcut="M" onclick={hurry}>
      {say(thinking ? playWords.moveNow : playWords.skip)}
    </Button>
  {/if}
  {#if mayPause}
    <Button
      size="small"
      icon={table.flow.paused ? Play : Pause}
      label={say(table.flow.paused ? playWords.resume : playWords.pause)}
      shortcut="P"
      onclick={togglePause}
    />
    {#if settings.tempo > 0}<SpeedButton />{/if}
  {/if}
</div>

<style>
  .status {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }
  p {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
  }
  .text {
    line-height: 1.25;
  }
  .spinner {
    flex: none;
    width: 14px;
    height: 14px;
    border: 2px solid var(--line-strong);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: spin calc(900ms * sign(var(--tempo))) steps(12) infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
