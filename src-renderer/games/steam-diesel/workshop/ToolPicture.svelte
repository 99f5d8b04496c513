<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Hand from '@lucide/svelte/icons/hand';
  import Star from '@lucide/svelte/icons/star';
  import type { Seat } from '#worker/core/game.ts';
  import { createGrid } from '#worker/games/steam-diesel/rules/hex.ts';
  import Token from '../art/Token.svelte';
  import type { Brush } from '../board/brush.ts';
  import { drawTrench } from '../board/forces.ts';
  import { centred, type Size, type Transform } from '../board/geometry.ts';
  import Picture from '../board/Picture.svelte';
  import type { Tool } from './tools.svelte.ts';

  const ICONS = { move: Hand, erase: Eraser, goal: Star };
  const grid = createGrid(1, 1);

  const { tool, seat }: { tool: Tool; seat: Seat } = $props();
  const frame = (size: Size): Transform => centred({ x: 0, y: 0 }, size.width * 0.8, size);

  function paint(brush: Brush): void {
    const { land, shallows, glow, lattice } = brush.scheme;
    const isFouled = tool === 'contaminate';
    brush.hex(0, { colour: isFouled ? shallows : land, tint: 1, width: 0 });
    brush.hex(0, { colour: isFouled ? glow : lattice, width: 2 });
    if (tool === 'trench') drawTrench(brush, brush.beside(brush.at(0), 0, -0.3));
  }
</script>

{#if tool === 'move' || tool === 'erase' || tool === 'goal'}
  {const Icon = $derived(ICONS[tool])}
  <Icon size={20} aria-hidden="true" />
{:else if tool === 'contaminate' || tool === 'clean' || tool === 'trench'}
  <div><Picture {grid} {frame} {paint} /></div>
{:else}
  <Token id={tool} {seat} size={30} />
{/if}

<style>
  div {
    width: 32px;
    height: 32px;
    text-align: start;
  }
</style>
