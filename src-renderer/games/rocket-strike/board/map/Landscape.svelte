<script lang="ts">
  import { PATHS } from '#worker/games/rocket-strike/rules/terrain.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import Scenery from '../ground/Scenery.svelte';
  import { sceneryOf } from '../ground/places/index.ts';
  import Plain from '../ground/Plain.svelte';
  import { road } from './geography.ts';

  const TRACKS = PATHS.map(([from, to]) => road(from, to)).join('');

  const { hasPaths = true }: { hasPaths?: boolean } = $props();
  const ground = getGround();
  const scene = $derived(sceneryOf(ground()));
</script>

<g aria-hidden="true" fill="none" pointer-events="none">
  {#if scene}<Scenery {scene} />{:else}<Plain />{/if}
  {#if hasPaths}
    <path d={TRACKS} stroke="var(--track-edge)" stroke-width="8" stroke-opacity={scene ? 0.85 : 0.55} />
    <path d={TRACKS} stroke={scene ? 'var(--track-on-scenery)' : 'var(--track)'} stroke-width="5" />
  {/if}
</g>
