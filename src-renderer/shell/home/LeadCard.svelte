<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Home's one next step. */
  interface Props {
    game: string;
    caption: string;
    title: string;
    text: string;
    picture: Snippet;
    /** Its button. */
    children: Snippet;
  }

  const { game, caption, title, text, picture, children }: Props = $props();
</script>

<div class="lead card" data-game={game}>
  <div class="cover" aria-hidden="true">{@render picture()}</div>
  <div>
    <p class="caption" data-testid="played-at">{caption}</p>
    <h2 class="truncated">{title}</h2>
    <p class="muted">{text}</p>
  </div>
  {@render children()}
</div>

<style>
  .lead {
    display: grid;
    grid-template-columns: 192px minmax(0, 1fr) auto;
    align-items: center;
    gap: 22px;
    padding-right: 24px;
    overflow: hidden;
  }
  .cover > :global(*) {
    display: block;
    width: 192px;
    height: 120px;
  }
  h2 {
    font-size: 26px;
    line-height: 1.3;
  }
</style>
