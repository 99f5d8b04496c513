<script lang="ts">
  import type { State } from '#worker/games/battlefield/rules/state.ts';
  import Position from './board/Position.svelte';

  const { view }: { view: State } = $props();
</script>

<Position {view} />
