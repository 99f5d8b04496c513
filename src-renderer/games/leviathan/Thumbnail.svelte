<script lang="ts">
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import Diagram from './board/Diagram.svelte';

  const { view }: { view: State } = $props();
  const ground = getGround();
</script>

<Diagram state={view} ground={ground()} />
