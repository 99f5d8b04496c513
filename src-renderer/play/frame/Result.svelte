<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import type { Outcome } from '#worker/core/game.ts';
  import { say } from '#renderer/app/language.ts';
  import { playSound } from '#renderer/app/sound.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { getCoach } from '../coach/coach.svelte.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';
  import ResultDialog from './ResultDialog.svelte';
  import { verdictOf } from './verdict.ts';

  const { session, outcome }: { session: GameSession; outcome: Outcome } = $props();
  const coach = getCoach();
  let isOpen = $state(false);

  $effect(() => {
    untrack(() => {
      if (coach.announced === session.match.log.at(-1)) return;
      coach.announced = session.match.log.at(-1);
      isOpen = true;
      const { phrase } = verdictOf(session.ui, session.stored.seats, outcome);
      playSound(phrase === playWords.defeat ? 'defeat' : 'victory');
    });
  });
</script>

<Button size="large" icon={Trophy} onclick={() => (isOpen = true)}>{say(playWords.result)}</Button>

{#if isOpen}<ResultDialog {session} {outcome} onclose={() => (isOpen = false)} />{/if}
