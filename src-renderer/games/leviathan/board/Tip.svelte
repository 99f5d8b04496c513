<script lang="ts">
  import { RUN, verbOf } from '#worker/games/leviathan/rules/actions.ts';
  import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
  import { tell } from '#renderer/app/language.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { previewOf, type PreviewLine } from '../words/preview.ts';

  /** What a click on `cell` would do, or why it would be refused. It fills a box as large as the cells. */
  const { controller, cell }: { controller: InputController; cell: Cell } = $props();
  const { session } = $derived(controller);
  const grid = $derived(gridOf(session.view));
  const across = $derived((grid.column(cell) + 0.5) / grid.side);
  const isBelow = $derived(grid.row(cell) < 2);

  const lines = $derived.by((): PreviewLine[] => {
    const action = controller.actionAt(cell);
    if (action === null || session.playback.playing) return [];
    const reason = session.whyNot(action);
    if (!reason) return previewOf(session.view, action);
    return [{ ...reason, tone: verbOf(action) === RUN ? undefined : 'bad' }];
  });
</script>

<div role="status" data-testid="preview">
  {#if lines.length > 0}
    <div
      class="tip"
      style:left="{across * 100}%"
      style:top="{((grid.row(cell) + Number(isBelow)) / grid.side) * 100}%"
      style:translate="{-across * 100}% {isBelow ? '6px' : 'calc(-100% - 6px)'}"
    >
      {#each lines as line, index (index)}<p class={line.tone}>{tell(line)}</p>{/each}
    </div>
  {/if}
</div>

<style>
  .tip {
    position: absolute;
    width: max-content;
    max-width: 290px;
    padding: 6px 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    font-size: 13px;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--danger);
  }
</style>
