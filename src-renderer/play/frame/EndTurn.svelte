<script lang="ts" generics="State">
  import type { Action } from '#worker/core/game.ts';
  import type { Message, Phrase } from '#worker/core/phrase.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { confirmation } from '#renderer/ui/confirmation.svelte.ts';
  import { getSession } from '../session/context.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';

  interface Props {
    label?: Phrase;
    /** The action that ends the turn. A hint that ends with it gets the same warning. */
    action?: Action;
    /** What ending the turn in `view` would waste or risk. If there is anything, the player is asked first. */
    warning?: (view: State) => Message | null;
    onend: () => void;
  }

  const { label = playWords.endTurn, action, warning, onend }: Props = $props();
  const session = getSession() as GameSession<unknown, State>;

  async function confirm(view: State): Promise<boolean> {
    const risk = warning?.(view);
    if (!risk) return true;
    const title = say(playWords.areYouSure, { label });
    return confirmation.ask({ title, text: tell(risk), confirm: say(label) });
  }

  $effect(() => {
    session.turnEnd = { action, confirm };
  });

  async function end(): Promise<void> {
    if (!session.flow.canAct) return;
    const { position } = session.playback;
    const confirmed = await confirm(session.playback.view);
    // A clock may have ended the turn while the question was open.
    if (confirmed && session.playback.position === position) onend();
  }

  useShortcuts([{ keys: ['E'], label: playWords.endTurn, once: true, run: end }]);
</script>

<Button
  kind="primary"
  size="large"
  shortcut="E"
  data-testid="end-turn"
  aria-disabled={!session.flow.canAct}
  onclick={end}
>
  {say(label)}
</Button>
