<script lang="ts" generics="State">
  import type { Message, Phrase } from '../../src-worker/rules/phrase.ts';
  import type { Action } from '../../src-worker/rules/rules.ts';
  import { say } from '../app/language.ts';
  import { useShortcuts } from '../app/shortcuts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import type { Warning } from './question.ts';
  import type { Table } from './table.svelte.ts';
  import { playWords } from './words.ts';

  interface Props {
    table: Table<unknown, State>;
    label?: Phrase;
    /** The action that ends the turn. A hint that ends with it gets the same warning. */
    action?: Action;
    /** All that `onend` will play, if that is more than `action`. */
    gesture?: () => readonly Action[];
    /** What ending the turn in `view` would waste or risk. If there is anything, the player is asked first. */
    warning?: (view: State) => Message | null;
    onend: () => void;
  }

  const { table, label = playWords.endTurn, action, gesture, warning, onend }: Props = $props();

  const warningAt = (view: State): Warning => ({ label, risk: warning?.(view) ?? null });

  $effect(() => {
    table.turnEnd = { action, warningAt };
  });

  async function end(): Promise<void> {
    if (!table.canAct) return;
    const actions = gesture?.() ?? (action === undefined ? [] : [action]);
    if (await table.confirm(actions, warningAt(table.view))) onend();
  }

  useShortcuts([{ keys: ['E'], label: playWords.endTurn, once: true, run: end }]);
</script>

<Button
  kind="primary"
  size="large"
  shortcut="E"
  data-testid="end-turn"
  aria-disabled={!table.canAct}
  onclick={end}
>
  {say(label)}
</Button>
