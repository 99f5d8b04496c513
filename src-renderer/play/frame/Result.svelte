<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import type { Outcome } from '#worker/core/game.ts';
  import { say } from '#renderer/app/language.ts';
  import { playSound } from '#renderer/app/sound.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { getCoach } from '../coach/coach.svelte.ts';
  import type { Table } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';
  import ResultDialog from './ResultDialog.svelte';
  import { verdictOf } from './verdict.ts';

  const { table, outcome }: { table: Table; outcome: Outcome } = $props();
  const coach = getCoach();
  let isOpen = $state(false);

  $effect(() => {
    untrack(() => {
      if (coach.announced === table.match.log.at(-1)) return;
      coach.announced = table.match.log.at(-1);
      isOpen = true;
      const { phrase } = verdictOf(table.front, table.stored.seats, outcome);
      playSound(phrase === playWords.defeat ? 'defeat' : 'victory');
    });
  });
</script>

<Button size="large" icon={Trophy} onclick={() => (isOpen = true)}>{say(playWords.result)}</Button>

{#if isOpen}<ResultDialog {table} {outcome} onclose={() => (isOpen = false)} />{/if}
