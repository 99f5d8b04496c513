<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import FlipHorizontal from '@lucide/svelte/icons/flip-horizontal-2';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { enemyOf, seatNames, SEATS, type SizeId } from '#worker/games/steam-diesel/rules/map.ts';
  import type { Sketch } from '#worker/games/steam-diesel/scenario/sketch.ts';
  import { cleared, mirrored, redrawn, resized } from '#worker/games/steam-diesel/workshop/whole-map.ts';
  import { say } from '#renderer/app/language.ts';
  import { freshSeed } from '#renderer/play/saves.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import { setupWords, sizeOptions } from '../setup/words.ts';
  import type { Drafting } from './drafting.svelte.ts';
  import { editorWords as words } from './words.ts';

  const { drafting }: { drafting: Drafting } = $props();
  const { sketch } = $derived(drafting);
  /** Sizes tried one after another all start from the same sketch, so passing through a small one loses nothing. */
  let resizing: { from: Sketch; to: Sketch } | null = null;

  function resize(size: SizeId): void {
    const from = resizing?.to === sketch ? resizing.from : sketch;
    drafting.change(size === from.map.size.id ? from : resized(from, size));
    resizing = { from, to: drafting.sketch };
  }
</script>

<p class="caption">{say(setupWords.map)}</p>
<Segmented label={say(setupWords.map)} options={sizeOptions()} value={sketch.map.size.id} onchange={resize} />
<div class="buttons">
  <Button size="small" icon={Dices} onclick={() => drafting.change(redrawn(sketch, freshSeed()))}>
    {say(setupWords.reroll)}
  </Button>
  <Button
    size="small"
    icon={Trash}
    title={say(words.clearNote)}
    onclick={() => drafting.change(cleared(sketch))}
  >
    {say(words.clear)}
  </Button>
  {#each SEATS as seat (seat)}
    {const names = { seat, side: seatNames[seat], other: seatNames[enemyOf(seat)] }}
    <Button
      size="small"
      icon={FlipHorizontal}
      title={say(words.copyNote, names)}
      onclick={() => drafting.change(mirrored(sketch, seat))}
    >
      {say(words.copy, names)}
    </Button>
  {/each}
</div>

<style>
  .caption {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  .buttons {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px;
  }
  .buttons :global(button) {
    padding: 0 4px;
  }
</style>
