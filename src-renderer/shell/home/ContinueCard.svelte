<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Snippet } from 'svelte';
  import { say, sayTime } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { shellWords } from '../words.ts';

  interface Props {
    game: string;
    title: string;
    standing: string;
    playedAt: number;
    oncontinue: () => void;
    /** Its picture. */
    children: Snippet;
  }

  const { game, title, standing, playedAt, oncontinue, children }: Props = $props();
</script>

<div class="continue card" data-game={game}>
  <div class="picture" aria-hidden="true">{@render children()}</div>
  <div>
    <p class="caption" data-testid="played-at">{sayTime(playedAt)}</p>
    <h2 class="truncated">{title}</h2>
    <p class="muted">{standing}</p>
  </div>
  <Button kind="primary" size="large" icon={Play} data-testid="continue" onclick={oncontinue}>
    {say(shellWords.continue)}
  </Button>
</div>

<style>
  .continue {
    display: grid;
    grid-template-columns: 192px minmax(0, 1fr) auto;
    align-items: center;
    gap: 22px;
    padding-right: 24px;
    overflow: hidden;
  }
  .picture > :global(*) {
    display: block;
    width: 192px;
    height: 120px;
  }
  h2 {
    font-size: 26px;
    line-height: 1.3;
  }
</style>
