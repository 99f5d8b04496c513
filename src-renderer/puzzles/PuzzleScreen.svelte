<script lang="ts">
  import Failure from '#renderer/ui/Failure.svelte';
  import { openPuzzle } from './collection.ts';
  import ExerciseScreen from './ExerciseScreen.svelte';
  import { puzzleWords } from './words.ts';

  const { path }: { path: readonly string[] } = $props();
</script>

{#await openPuzzle(path[0]) then exercise}
  <ExerciseScreen {exercise} />
{:catch error}
  <Failure title={puzzleWords.missing} {error} />
{/await}
