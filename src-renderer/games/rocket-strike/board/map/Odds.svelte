<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { icons } from '#renderer/games/rocket-strike/art/icons.ts';
  import { mapWords } from '#renderer/games/rocket-strike/words/map.ts';

  /** The chance of taking a place, across the foot of its plate. */
  const { odds }: { odds: number } = $props();
</script>

<g transform="translate(0 20)" data-testid="odds">
  <rect x="-30" y="-11" width="60" height="22" rx="11" fill="#8f1d14" stroke="#fff" />
  <Glyph icon={icons.duel} size={14} x={-17} color="#fff" />
  <text x="8" y="4.5">{say(mapWords.percent, { odds })}</text>
</g>

<style>
  text {
    fill: #fff;
    font-size: 12.5px;
    font-weight: 750;
    text-anchor: middle;
  }
</style>
