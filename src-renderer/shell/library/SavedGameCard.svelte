<script lang="ts">
  import type { GameSummary } from '#worker/protocol/bridge.ts';
  import { sayTime } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import Branches from './Branches.svelte';
  import GameOptions from './GameOptions.svelte';
  import { describeSummary, titleOf } from './summary.ts';
  import Thumbnail from './Thumbnail.svelte';

  const { summary }: { summary: GameSummary } = $props();
  const { id } = $derived(summary);
</script>

<div class="saved card" data-game={summary.game} data-testid="saved-game">
  <div class="game">
    <button class="open" type="button" onclick={() => router.go('play', id)}>
      <Thumbnail {id} />
      <span class="title truncated">{titleOf(summary)}</span>
      <span class="muted truncated">{describeSummary(summary)}</span>
      <span class="muted time" data-testid="played-at">{sayTime(summary.playedAt)}</span>
    </button>
    <div class="options"><GameOptions {summary} /></div>
  </div>
  <Branches parentId={id} />
</div>

<style>
  .game {
    position: relative;
  }
  .saved {
    overflow: hidden;
  }
  .saved:hover {
    border-color: var(--accent);
  }
  .open {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding-bottom: 10px;
    border-radius: inherit;
    outline-offset: -2px;
    font-size: 13px;
    text-align: left;
  }
  span {
    padding: 0 14px;
  }
  .title {
    margin: 8px 30px 0 0;
    font: 700 19px / 1.35 var(--font-display);
  }
  .time {
    font-size: 12px;
  }
  .options {
    position: absolute;
    right: 6px;
    bottom: 44px;
  }
</style>
