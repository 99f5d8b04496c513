<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { tell } from '#renderer/app/language.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';

  const SHOWN_MILLISECONDS = 6000;

  const { session }: { session: GameSession } = $props();

  $effect(() => {
    if (!session.refusal) return undefined;
    const timer = setTimeout(() => (session.refusal = null), SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

<div role="alert">
  {#if session.refusal}
    <p class="card" data-testid="refusal">
      <CircleAlert size={18} aria-hidden="true" />{tell(session.refusal)}
    </p>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 10px 10px auto;
    z-index: var(--layer-refusal);
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 8px 14px;
    border-color: var(--danger);
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  p :global(svg) {
    flex: none;
    color: var(--danger);
  }
</style>
