<script lang="ts">
  import type { State } from '#worker/games/rocket-strike/rules/state.ts';
  import Position from './board/Position.svelte';

  const { view }: { view: State } = $props();
</script>

<div data-game="rocket-strike"><Position {view} /></div>
