<script lang="ts">
  import type { Message, Phrase } from '../../src-worker/rules/phrase.ts';
  import { say, tell } from '../app/language.ts';
  import { useShortcuts } from '../app/shortcuts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { confirmation } from '../ui/confirmation.svelte.ts';
  import type { Table } from './table.svelte.ts';
  import { playWords } from './words.ts';

  interface Props {
    table: Table;
    label?: Phrase;
    /** What ending now would waste or risk. If there is anything, the player is asked first. */
    warning?: () => Message | null;
    onend: () => void;
  }

  const { table, label = playWords.endTurn, warning, onend }: Props = $props();

  async function end(): Promise<void> {
    if (!table.canAct) return;
    const { position } = table.stage;
    const risk = warning?.();
    const confirmed =
      !risk ||
      (await confirmation.ask({
        title: say(playWords.areYouSure, { label }),
        text: tell(risk),
        confirm: say(label),
      }));
    // A clock may have ended the turn while the question was open.
    if (confirmed && table.stage.position === position) onend();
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
