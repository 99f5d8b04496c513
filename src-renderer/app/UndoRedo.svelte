<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Button from '#renderer/ui/Button.svelte';
  import { say } from './language.ts';
  import { useMenu } from './menu.svelte.ts';
  import { useShortcuts } from './shortcuts.svelte.ts';
  import { common } from './words.ts';

  /** A screen's undo and redo: the two buttons, their keys and the menu's items. */
  interface Props {
    undo: () => void;
    redo: () => void;
    canUndo?: boolean;
    canRedo: boolean;
    /** Dims undo but leaves it clickable, so that it can say why it is barred. */
    isBarred?: boolean;
  }

  const { undo, redo, canUndo = true, canRedo, isBarred = false }: Props = $props();

  useMenu({ undo: () => undo(), redo: () => redo() });
  useShortcuts([
    { keys: ['Ctrl+Z'], label: common.undo, run: () => undo() },
    { keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], label: common.redo, run: () => redo() },
  ]);
</script>

<Button
  kind="quiet"
  icon={Undo}
  label={say(common.undo)}
  shortcut="Ctrl+Z"
  disabled={!canUndo}
  style={isBarred ? 'opacity: 0.45' : undefined}
  data-repeats
  onclick={undo}
/>
<Button
  kind="quiet"
  icon={Redo}
  label={say(common.redo)}
  shortcut="Ctrl+Y"
  disabled={!canRedo}
  data-repeats
  onclick={redo}
/>
