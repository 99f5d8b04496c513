<script lang="ts">
  import Battle from './board/Battle.svelte';
  import type { RocketStrikeSession } from './input/controller.svelte.ts';
  import Hiding from './setup/Hiding.svelte';

  const { session }: { session: RocketStrikeSession } = $props();
  // A replay passes through the hiding too, and must show what was hidden, not a fresh layout.
  const isLive = $derived(session.canAct || session.isComputerThinking);
  const isHiding = $derived(
    isLive && session.view.phase === 'hiding' && session.view.side === session.viewer,
  );
</script>

{#if isHiding}<Hiding {session} />{:else}<Battle {session} />{/if}
