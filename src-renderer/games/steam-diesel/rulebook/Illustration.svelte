<script lang="ts">
  import type { Ruleset } from '#worker/core/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import { sketch } from '../art/sketch.ts';
  import { boundsOf } from '../board/geometry.ts';
  import Position from '../board/Position.svelte';
  import type { Figure } from './figures.ts';

  const { drawing, caption, annotate, ruleset }: Figure & { ruleset: Ruleset } = $props();
  const scene = $derived(sketch(drawing, ruleset));
  const { width, height } = $derived(boundsOf(scene.map.grid));
</script>

<div style:height="{(280 * height) / width}px"><Position view={scene} {annotate} /></div>
<p class="muted">{say(caption)}</p>

<style>
  p {
    margin-top: 4px;
    font-size: 12px;
    text-align: center;
  }
</style>
