<script lang="ts">
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import Diagram from './board/Diagram.svelte';

  const { view }: { view: State } = $props();
</script>

<Diagram state={view} />
