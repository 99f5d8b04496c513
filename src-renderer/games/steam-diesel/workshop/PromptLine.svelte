<script lang="ts">
  import { hexName, NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
  import type { Flaw } from '#worker/workshop/definition.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { ZOOM_STEP, type Camera } from '../board/camera.svelte.ts';
  import { describeHex } from '../board/description.ts';
  import Strip from '../board/Strip.svelte';
  import type { Drafting } from './drafting.svelte.ts';
  import { promptWords as words } from './words.ts';

  const { drafting, camera, flaws }: { drafting: Drafting; camera: Camera; flaws: readonly Flaw[] } =
    $props();
  const { cursor, view } = $derived(drafting);
  const hex = $derived(cursor === NO_HEX ? null : hexName(view.map.grid, cursor));
  const flaw = $derived(flaws.find(({ cells }) => hex && cells?.includes(hex)));
</script>

<Strip {hex} onzoom={(way) => camera.zoomBy(ZOOM_STEP ** way)}>
  <p class="truncated muted" data-testid="hex-contents">
    {hex ? describeHex(view, cursor).map(tell).join(' · ') : say(words.help)}
  </p>
  {#if flaw}<p class={['truncated', flaw.isWarning ? 'warning' : 'fatal']}>{tell(flaw)}</p>{/if}
  <p class="prompt" data-testid="preview">{tell(drafting.prompt)}</p>
</Strip>

<style>
  .prompt {
    font-weight: 600;
  }
  .warning {
    color: var(--warning);
  }
  .fatal {
    color: var(--danger);
  }
</style>
