<script lang="ts">
  import type { Message } from '../../../../src-worker/rules/phrase.ts';
  import { END } from '../../../../src-worker/rules/steam-diesel/action.ts';
  import type { State } from '../../../../src-worker/rules/steam-diesel/state.ts';
  import { say } from '../../../app/language.ts';
  import { useShortcuts } from '../../../app/shortcuts.svelte.ts';
  import EndTurn from '../../../play/EndTurn.svelte';
  import Button from '../../../ui/Button.svelte';
  import type { Advance } from '../command/advance.svelte.ts';
  import type { Commander } from '../command/commander.svelte.ts';
  import { unusedChance } from '../command/duties.ts';
  import { mapWords } from '../words/map.ts';
  import { panelWords } from '../words/panel.ts';

  const { commander, advance }: { commander: Commander; advance: Advance } = $props();
  const { table, staff } = $derived(commander);

  /** End turn carries out the standing orders first, and a hint does not. */
  const warning = (view: State): Message | null =>
    view === table.view ? staff.warning() : unusedChance(view);

  function endTurn(): void {
    commander.select([]);
    void staff.endTurn();
  }

  useShortcuts([
    { keys: ['A'], label: panelWords.advance, once: true, run: () => advance.toggle() },
    {
      keys: ['Escape'],
      label: mapWords.escapeKey,
      run: () => (advance.isRunning ? advance.stop() : commander.back()),
    },
  ]);
</script>

<Button
  size="small"
  shortcut="N"
  data-testid="next-idle"
  aria-disabled={staff.idle.length === 0}
  onclick={() => commander.selectNextIdle()}
>
  {say(panelWords.nextIdle)} · {staff.idle.length}
</Button>
<Button
  size="small"
  shortcut="A"
  data-testid="advance"
  aria-pressed={advance.isRunning}
  aria-disabled={!advance.isRunning && (!table.canAct || staff.orders.length === 0)}
  onclick={() => advance.toggle()}
>
  {say(advance.isRunning ? panelWords.stop : panelWords.advance)}
</Button>
<EndTurn {table} action={END} gesture={() => staff.ending()} {warning} onend={endTurn} />
