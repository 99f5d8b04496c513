<script lang="ts">
  import Failure from '#renderer/ui/Failure.svelte';
  import ExerciseScreen from './ExerciseScreen.svelte';
  import { openMistake } from './own-mistakes.ts';
  import { puzzleWords } from './words.ts';

  const { path }: { path: readonly string[] } = $props();
</script>

{#await openMistake(Number(path[0]), Number(path[1])) then exercise}
  <ExerciseScreen {exercise} />
{:catch error}
  <Failure title={puzzleWords.missing} {error} />
{/await}
