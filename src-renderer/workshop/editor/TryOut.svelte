<script lang="ts">
  import Hammer from '@lucide/svelte/icons/hammer';
  import { untrack } from 'svelte';
  import { say } from '#renderer/app/language.ts';
  import { Coach } from '#renderer/play/coach/coach.svelte.ts';
  import SessionScreen from '#renderer/play/frame/SessionScreen.svelte';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { singleMissionOf } from '../play.ts';
  import SingleMissionScreen from '../SingleMissionScreen.svelte';
  import { workshopWords as words } from '../words.ts';
  import { PLAY_KEY } from './open-design.svelte.ts';

  /** A game that is not saved: one to play or, if it is over, one of a playtest's to look through. */
  const props: { session: GameSession; onback: () => void } = $props();
  const { session, onback } = untrack(() => ({ ...props }));
  const campaign = singleMissionOf(session.ui, session.stored.saved);
  const coach = new Coach(session);
  const isOver = session.match.outcome !== null;

  if (!campaign) session.hooks = {};
  if (isOver) coach.announced = session.match.log.at(-1);

  // After the board has mounted, and after the screen has resumed play, which would close the replay.
  $effect(() =>
    queueMicrotask(() => {
      if (!isOver) return;
      coach.replay.seek(0);
      if (session.game.secrets) coach.replay.seeAs('everything');
    }),
  );
</script>

{#snippet leave()}
  <Button kind="quiet" icon={Hammer} label={say(words.backToEditor)} shortcut={PLAY_KEY} onclick={onback} />
{/snippet}

{#snippet onward()}
  <Button kind="primary" shortcut={PLAY_KEY} onclick={onback}>{say(words.backToEditor)}</Button>
{/snippet}

{#if campaign}
  <SingleMissionScreen {session} {campaign} editor={{ leave, onward }} />
{:else}
  <SessionScreen {session} {coach} slots={{ leave, onward }} />
{/if}
