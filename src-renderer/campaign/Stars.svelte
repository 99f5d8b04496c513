<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { say } from '#renderer/app/language.ts';
  import { campaignWords } from './words.ts';

  const { stars, most, size = 15 }: { stars: number; most: number; size?: number } = $props();
</script>

<span
  role="img"
  aria-label={say(campaignWords.stars, { stars, most })}
  data-testid="stars"
  data-stars={stars}
>
  {#each { length: most }, index}
    <Star {size} class={{ earned: index < stars }} aria-hidden="true" />
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 1px;
    color: var(--muted);
  }
  span :global(.earned) {
    color: light-dark(#a86a00, #f3c552);
    fill: #f3c552;
  }
</style>
