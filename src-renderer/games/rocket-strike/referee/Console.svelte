<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { cellsAimedAt } from '#worker/games/rocket-strike/referee/deeds.ts';
  import { enemyOf, requestCell, SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Alerts from './Alerts.svelte';
  import Answer from './Answer.svelte';
  import JumpCard from './clock/JumpCard.svelte';
  import EntryForm from './EntryForm.svelte';
  import type { EventSession } from './event-session.svelte.ts';
  import Log from './Log.svelte';
  import { PendingEntry } from './pending-entry.svelte.ts';
  import Scoreboard from './Scoreboard.svelte';
  import SideGrid from './SideGrid.svelte';
  import Timers from './Timers.svelte';
  import { words } from './words/desk.ts';
  import { nameCells, sideOf } from './words/narration.ts';

  /** The organiser's own screen, from the start of the match on. */
  interface Props {
    session: EventSession;
    showsLayouts: boolean;
    onsettime: () => void;
  }

  const { session, showsLayouts, onsettime }: Props = $props();
  const { board, time, field, plan } = $derived(session);
  const pending = $derived(new PendingEntry(session));
  const isPaused = $derived(field.clock.phase === 'paused');
  const togglePause = (): void => void session.enter({ kind: isPaused ? 'resume' : 'pause' });

  useShortcuts([{ keys: ['P'], label: words.pause, once: true, run: togglePause }]);
</script>

<div class="console">
  <div class="main">
    <Scoreboard
      {board}
      {time}
      nameRequest={(side, request) => nameCells([requestCell(field.range, side, request)], plan)}
    >
      {#if field.clock.phase !== 'over'}
        <Button
          kind={isPaused ? 'primary' : 'plain'}
          icon={isPaused ? Play : Pause}
          label={say(isPaused ? words.resume : words.pause)}
          shortcut="P"
          onclick={togglePause}
        />
      {/if}
    </Scoreboard>
    <div class="pair">
      {#each SIDES as owner (owner)}
        <SideGrid
          {board}
          {owner}
          secrets={showsLayouts ? field.range : undefined}
          aim={pending.deed && sideOf(pending.deed) === enemyOf(owner) ? cellsAimedAt(pending.deed) : []}
          onpick={(cell) => pending.aim(enemyOf(owner), cell)}
        />
      {/each}
    </div>
    <Timers {board} {time} />
    <div class="pair">
      <EntryForm {session} {pending} />
      <Answer {session} />
    </div>
  </div>
  <aside>
    {#if session.jump}<JumpCard {session} jump={session.jump} {onsettime} />{/if}
    <Alerts {session} />
    <Log {session} />
  </aside>
</div>

<style>
  .console {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(310px, 24%, 460px);
    gap: 10px;
    height: 100%;
  }
  .main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto minmax(190px, 26%) / minmax(0, 1fr);
    gap: 10px;
  }
  .pair {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 10px;
  }
  aside {
    display: flex;
    flex-direction: column;
  }
</style>
