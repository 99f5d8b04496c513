<script lang="ts">
  import type { Message } from '#worker/core/phrase.ts';
  import { END } from '#worker/games/steam-diesel/rules/actions.ts';
  import type { State } from '#worker/games/steam-diesel/rules/state.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import EndTurn from '#renderer/play/frame/EndTurn.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import type { Advance } from '../input/advance.svelte.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { unusedChance } from '../input/duties.ts';
  import { mapWords } from '../words/map.ts';
  import { panelWords } from '../words/panel.ts';

  const { controller, advance }: { controller: InputController; advance: Advance } = $props();
  const { session, orderBook } = $derived(controller);

  /** End turn carries out the standing orders first, and a hint does not. */
  const warning = (view: State): Message | null =>
    view === session.view ? orderBook.warning() : unusedChance(view);

  function endTurn(): void {
    controller.select([]);
    void orderBook.endTurn();
  }

  useShortcuts([
    { keys: ['A'], label: panelWords.advance, once: true, run: () => advance.toggle() },
    {
      keys: ['Escape'],
      label: mapWords.escapeKey,
      run: () => (advance.isRunning ? advance.stop() : controller.back()),
    },
  ]);
</script>

<Button
  size="small"
  shortcut="N"
  data-testid="next-idle"
  aria-disabled={orderBook.idle.length === 0}
  onclick={() => controller.selectNextIdle()}
>
  {say(panelWords.nextIdle)} · {orderBook.idle.length}
</Button>
<Button
  size="small"
  shortcut="A"
  data-testid="advance"
  data-thing="advance"
  aria-pressed={advance.isRunning}
  aria-disabled={!advance.isRunning && (!session.canAct || orderBook.orders.length === 0)}
  onclick={() => advance.toggle()}
>
  {say(advance.isRunning ? panelWords.stop : panelWords.advance)}
</Button>
<EndTurn action={END} gesture={() => orderBook.ending()} {warning} onend={endTurn} />
