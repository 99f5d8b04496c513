<script lang="ts">
  import FileWarning from '@lucide/svelte/icons/file-warning';
  import { SPECTATOR } from '#worker/core/game.ts';
  import { ask } from '#renderer/app/bridge.ts';
  import { uiFor } from '#renderer/games/registry.ts';
  import type { GameUi } from '#renderer/play/game-ui.ts';
  import { historyOf } from '#renderer/play/saves.ts';

  const { id }: { id: number } = $props();
  let isNear = $state(false);

  async function load(gameId: number): Promise<{ ui: GameUi; setup: unknown; view: unknown }> {
    const { match } = historyOf(await ask('loadGame', gameId));
    return { ui: uiFor(match.game), setup: match.opening.setup, view: match.view(SPECTATOR) };
  }

  /** A game is replayed for its picture only once it scrolls into sight. */
  function watch(element: Element): () => void {
    const observer = new IntersectionObserver(
      (entries) => (isNear ||= entries.some((at) => at.isIntersecting)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div class="thumbnail" aria-hidden="true" {@attach watch}>
  {#if isNear}
    {#await load(id) then { ui, setup, view }}
      <div class="picture" data-testid="thumbnail"><ui.Thumbnail {setup} {view} /></div>
    {:catch}
      <FileWarning size={36} />
    {/await}
  {/if}
</div>

<style>
  .thumbnail {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 16 / 10;
    overflow: hidden;
    background: var(--sunken);
    color: var(--muted);
  }
  .picture {
    position: absolute;
    inset: 0;
    color: var(--text);
  }
  .picture > :global(*) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
