<script lang="ts">
  import type { Kind } from '#worker/games/leviathan/rules/kinds.ts';
  import Monster from './Monster.svelte';
  import Token from './Token.svelte';

  /** A piece outside the map. Null is the Leviathan. */
  const { kind, size = '40px' }: { kind: Kind | null; size?: string } = $props();
</script>

<svg
  viewBox={kind === null ? '-58 -58 116 116' : '-45 -45 90 90'}
  style:width={size}
  style:height={size}
  aria-hidden="true"
>
  {#if kind === null}<g transform="rotate(90)"><Monster /></g>{:else}<Token {kind} />{/if}
</svg>

<style>
  svg {
    flex: none;
  }
</style>
