<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { Icon } from '#renderer/ui/icon.ts';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import SpeedButton from '../frame/SpeedButton.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';
  import { getCoach } from './coach.svelte.ts';
  import { coachWords } from './words.ts';

  const { session }: { session: GameSession } = $props();
  const { replay } = getCoach();
  const { playback, ui } = $derived(session);

  const togglePlay = (): void => (replay.isPlaying ? replay.pause() : void replay.play());
  const viewpoints = $derived([
    ...ui.seatNames.map((name, seat) => ({ value: seat, label: say(name) })),
    { value: 'everything' as const, label: say(coachWords.everything) },
  ]);

  useShortcuts([
    { keys: ['P'], label: coachWords.play, run: togglePlay },
    { keys: ['Escape'], label: coachWords.closeReplay, run: () => replay.close() },
  ]);
</script>

{#snippet control(icon: Icon, label: Phrase, shortcut: string, onclick: () => void)}
  <Button kind="quiet" size="small" {icon} label={say(label)} {shortcut} data-repeats {onclick} />
{/snippet}

<div class="bar" role="group" aria-label={say(coachWords.replay)} data-testid="replay">
  {@render control(ChevronsLeft, coachWords.previousTurn, '<', () => replay.stepTurn(-1))}
  {@render control(ChevronLeft, coachWords.previousAction, ',', () => replay.stepAction(-1))}
  {@render control(
    replay.isPlaying ? Pause : Play,
    replay.isPlaying ? playWords.pause : coachWords.play,
    'P',
    togglePlay,
  )}
  {@render control(ChevronRight, coachWords.nextAction, '.', () => replay.stepAction(1))}
  {@render control(ChevronsRight, coachWords.nextTurn, '>', () => replay.stepTurn(1))}
  <SpeedButton />
  <div class="scrubber">
    <Slider
      label={say(coachWords.position)}
      min={replay.first}
      max={Math.max(replay.first + 1, replay.log.length)}
      value={playback.position}
      onchange={(position) => replay.seek(position)}
    />
  </div>
  {#if replay.line && session.match.outcome}
    <Button size="small" onclick={() => replay.showGame(replay.first)}>{say(coachWords.leaveLine)}</Button>
  {:else if session.game.secrets && session.match.outcome}
    <Segmented
      label={say(coachWords.seenAs)}
      options={viewpoints}
      value={playback.revealed ? 'everything' : playback.viewer}
      onchange={(viewer) => replay.seeAs(viewer)}
    />
  {/if}
</div>

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 44px;
    padding: 0 10px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .scrubber {
    display: flex;
    flex: 1;
    padding: 0 14px;
  }
</style>
