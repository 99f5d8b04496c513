<script lang="ts" generics="State">
  import type { Action } from '#worker/core/game.ts';
  import type { Message, Phrase } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { getSession } from '../session/context.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import type { Warning } from '../session/question.ts';
  import { playWords } from '../words.ts';

  interface Props {
    label?: Phrase;
    /** The action that ends the turn. A hint that ends with it gets the same warning. */
    action?: Action;
    /** All that `onend` will play, if that is more than `action`. */
    gesture?: () => readonly Action[];
    /** What ending the turn in `view` would waste or risk. If there is anything, the player is asked first. */
    warning?: (view: State) => Message | null;
    onend: () => void;
  }

  const { label = playWords.endTurn, action, gesture, warning, onend }: Props = $props();
  const session = getSession() as GameSession<unknown, State>;

  const warningAt = (view: State): Warning => ({ label, risk: warning?.(view) ?? null });

  $effect(() => {
    session.turnEnd = { action, warningAt };
  });

  async function end(): Promise<void> {
    if (!session.flow.canAct) return;
    const actions = gesture?.() ?? (action === undefined ? [] : [action]);
    if (await session.confirm(actions, warningAt(session.playback.view))) onend();
  }

  useShortcuts([{ keys: ['E'], label: playWords.endTurn, once: true, run: end }]);
</script>

<Button
  kind="primary"
  size="large"
  shortcut="E"
  data-thing="end-turn"
  data-testid="end-turn"
  aria-disabled={!session.flow.canAct}
  onclick={end}
>
  {say(label)}
</Button>
