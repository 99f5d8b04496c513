<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { RESIGN } from '#worker/core/game.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';

  const { session }: { session: GameSession } = $props();
  const { surrender } = $derived(session);
  const text = $derived(
    surrender.offer?.action === RESIGN ? playWords.offersToResign : playWords.offersToConcede,
  );
</script>

<div class="offer" data-testid="surrender">
  <Flag size={18} aria-hidden="true" />
  <p role="status">{say(text)}</p>
  <div class="buttons">
    <Button kind="primary" size="small" onclick={() => session.acceptSurrender()}>
      {say(playWords.accept)}
    </Button>
    <Button kind="quiet" size="small" onclick={() => surrender.decline()}>{say(playWords.playOn)}</Button>
  </div>
</div>

<style>
  .offer {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 8px;
    padding: 8px 8px 8px 10px;
    border: 1px solid var(--good);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface), var(--good) 10%);
    font-size: 13px;
  }
  .offer > :global(svg) {
    color: var(--good);
  }
  .buttons {
    display: flex;
    grid-column: 2;
    gap: 6px;
  }
</style>
