<script lang="ts">
  import type { Ruleset } from '#worker/core/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import { sketch } from '../art/sketch.ts';
  import type { Brush } from '../board/brush.ts';
  import { drawPieces, drawWorks } from '../board/forces.ts';
  import { boundsOf } from '../board/geometry.ts';
  import Picture from '../board/Picture.svelte';
  import type { Figure } from './figures.ts';

  const { drawing, caption, annotate, ruleset }: Figure & { ruleset: Ruleset } = $props();
  const scene = $derived(sketch(drawing, ruleset));
  const { width, height } = $derived(boundsOf(scene.map.grid));

  function paint(brush: Brush): void {
    brush.ground(scene.map);
    drawWorks(brush, scene);
    drawPieces(brush, scene);
    annotate?.(brush, scene);
  }
</script>

<div style:height="{(280 * height) / width}px"><Picture grid={scene.map.grid} {paint} /></div>
<p class="muted">{say(caption)}</p>

<style>
  p {
    margin-top: 4px;
    font-size: 12px;
    text-align: center;
  }
</style>
