<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '#renderer/app/faults.ts';
  import { keyName } from '#renderer/app/key-name.ts';
  import { useLeaveGuard } from '#renderer/app/leave-guard.svelte.ts';
  import { isCovered, useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { isSecondPress } from '#renderer/app/slips.ts';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import { confirmation } from '#renderer/ui/confirmation.svelte.ts';
  import { commitTyping } from '#renderer/ui/input.ts';
  import { scratchSession, startOf, type Start } from '../play.ts';
  import EditorPage from './EditorPage.svelte';
  import { PLAY_KEY, type OpenDesign } from './open-design.svelte.ts';
  import TryOut from './TryOut.svelte';
  import { editorWords as words } from './words.ts';

  /** The editor, or a game tried from it. They share an address, so undo's history outlasts the game. */
  const props: { open: OpenDesign } = $props();
  const open = untrack(() => props.open);
  let session: GameSession | null = $state.raw(null);

  const show = (start: Start): void => void (session = scratchSession(open.ui, start));

  function playIt(): void {
    commitTyping();
    void attempt(async () => show(await startOf(open, open.index)));
  }

  /** Unlike a shortcut, it also works in a text field and over a game's result. */
  function switchOnKey(event: KeyboardEvent): void {
    if (keyName(event) !== PLAY_KEY || event.repeat || isSecondPress(event)) return;
    if (session) {
      confirmation.answer(false);
      session = null;
    } else if (!isCovered()) playIt();
  }

  useShortcuts([{ keys: [PLAY_KEY], label: words.playItKey }]);
  useLeaveGuard(() => open, words.leaveUnsaved);
</script>

<svelte:window onkeydown={switchOnKey} />

{#if session}
  {#key session}<TryOut {session} onback={() => (session = null)} />{/key}
{:else}
  <EditorPage {open} onplay={playIt} onwatch={show} />
{/if}
