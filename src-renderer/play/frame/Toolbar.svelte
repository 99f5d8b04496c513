<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Download from '@lucide/svelte/icons/download';
  import Flag from '@lucide/svelte/icons/flag';
  import Hammer from '@lucide/svelte/icons/hammer';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Users from '@lucide/svelte/icons/users';
  import { RESIGN } from '#worker/core/game.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { runMenuCommand } from '#renderer/app/menu.svelte.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import UndoRedo from '#renderer/app/UndoRedo.svelte';
  import { common } from '#renderer/app/words.ts';
  import Menu, { type MenuItem } from '#renderer/ui/Menu.svelte';
  import { createFromPosition } from '#renderer/workshop/create.ts';
  import { workshopWords } from '#renderer/workshop/words.ts';
  import CoachButtons from '../coach/CoachButtons.svelte';
  import RulesButton from '../rulebook/RulesButton.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { acceptingWords } from '../session/question.ts';
  import { playWords } from '../words.ts';
  import SeatsDialog from './SeatsDialog.svelte';

  const { session }: { session: GameSession } = $props();
  let changingSeats = $state(false);

  const undo = (): void => session.undo();
  const redo = (): void => session.redo();
  const showLastTurn = (): void => session.showLastTurn();
  const resign = (): void => void session.perform([RESIGN]);

  function makeMission(): void {
    const { view, viewer } = session.playback;
    void attempt(() => createFromPosition(session.match.opening, view, viewer));
  }

  const acceptance: MenuItem[] = $derived.by(() => {
    const { offer } = session.surrender;
    if (!offer || !session.flow.canAct) return [];
    return [
      {
        label: say(acceptingWords(offer.action)),
        icon: Handshake,
        run: () => void session.acceptSurrender(),
      },
    ];
  });

  const items: MenuItem[] = $derived([
    { label: say(playWords.lastTurn), icon: RotateCcw, run: showLastTurn },
    {
      label: say(playWords.playForMe),
      icon: Bot,
      disabled: !session.flow.canAct || !session.mayAdvise,
      run: () => session.playForMe(),
    },
    {
      label: say(playWords.changeSeats),
      icon: Users,
      disabled: session.hooks !== null || session.match.outcome !== null,
      run: () => (changingSeats = true),
    },
    ...(session.ui.workshop
      ? [{ label: say(workshopWords.fromPosition), icon: Hammer, run: makeMission }]
      : []),
    { label: say(common.export), icon: Download, run: () => runMenuCommand('export') },
    { label: say(common.keys), icon: Keyboard, run: () => runMenuCommand('keys') },
    ...acceptance,
    {
      label: say(playWords.resign),
      icon: Flag,
      disabled: !session.flow.canAct || !session.mayAdvise,
      run: resign,
    },
  ]);

  useShortcuts([{ keys: ['L'], label: playWords.lastTurn, run: showLastTurn }]);
</script>

<div class="toolbar">
  <UndoRedo {undo} {redo} canRedo={session.canRedo} isBarred={session.undoBar !== null} />
  <CoachButtons {session} />
  <RulesButton ui={session.ui} ruleset={session.match.opening.ruleset} />
  <Menu label={say(playWords.gameMenu)} {items} />
</div>

{#if changingSeats}<SeatsDialog {session} onclose={() => (changingSeats = false)} />{/if}

<style>
  .toolbar {
    display: flex;
    gap: 2px;
  }
</style>
