<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import Pebble from './Pebble.svelte';
  import type { State } from './rules.ts';
  import { words } from './words.ts';

  const { view }: { view: State } = $props();
</script>

<div role="img" aria-label={say(words.left, { left: view.left })}>
  {#each { length: view.left }}<Pebble />{/each}
</div>
