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
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';
  import SpeedButton from './SpeedButton.svelte';
  import { verdictOf } from './verdict.ts';

  const { session, prompt }: { session: GameSession; prompt: string } = $props();

  const { replay } = getCoach();

  const thinking = $derived(session.computer.thinkingFor !== null);
  const watching = $derived(session.playback.playing && !session.flow.canAct && !replay.isOpen);
  const isRunning = $derived(
    !session.screen.outcome &&
      !session.flow.canAct &&
      (session.stored.people.length === 0 || watching || thinking),
  );
  const mayPause = $derived(!replay.isOpen && (session.flow.paused || isRunning));
  const text = $derived.by(() => {
    const { first, log, line } = replay;
    const place = { position: session.playback.position - first, length: log.length - first };
    if (line) return say(coachWords.inLine, { ...place, line: line.caption });
    if (replay.isOpen) return say(coachWords.replaying, place);
    if (session.watch.isLooking) return say(coachWords.looking);
    if (thinking) return say(session.flow.canAct ? coachWords.seekingHint : playWords.thinking);
    // A tutorial's step may ask for the opposite of what the game would suggest.
    if (session.flow.canAct)
      return session.mayAdvise || session.hooks?.intercept ? prompt : say(playWords.followStep);
    if (session.flow.paused) return say(playWords.paused);
    const { outcome } = session.screen;
    return outcome ? tell(verdictOf(session.ui, session.stored.seats, outcome)) : say(playWords.moving);
  });

  function hurry(): void {
    session.computer.moveNow();
    if (watching) session.playback.skip();
  }

  function togglePause(): void {
    if (mayPause) session.flow.setPaused(!session.flow.paused);
  }

  useShortcuts([
    { keys: ['M'], label: playWords.moveNowKey, run: hurry },
    { keys: ['P'], label: playWords.pauseKey, run: togglePause },
  ]);
</script>

<div class="status">
  <p role="status" data-testid="status">
    {#if session.screen.actor >= 0}<SeatName ui={session.ui} seat={session.screen.actor} />{/if}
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
      icon={session.flow.paused ? Play : Pause}
      label={say(session.flow.paused ? playWords.resume : playWords.pause)}
      shortcut="P"
      onclick={togglePause}
    />
    {#if settings.tempo > 0}<SpeedButton />{/if}
  {/if}
</div>

<style>
  .status {
    --name-width: 14em;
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
