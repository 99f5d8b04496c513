<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import type { Outcome } from '../../src-worker/rules/rules.ts';
  import { say } from '../app/language.ts';
  import { playSound } from '../app/sound.ts';
  import Button from '../ui/Button.svelte';
  import { getCoach } from './coach/coach.svelte.ts';
  import ResultDialog from './ResultDialog.svelte';
  import type { Table } from './table.svelte.ts';
  import { verdictOf } from './verdict.ts';
  import { playWords } from './words.ts';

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
