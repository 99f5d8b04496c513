<script lang="ts">
  import { attempt } from '#renderer/app/faults.ts';
  import { keyName } from '#renderer/app/key-name.ts';
  import { useMenu } from '#renderer/app/menu.svelte.ts';
  import { settings } from '#renderer/app/settings.svelte.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { sizeAfter } from '#renderer/app/zoom-levels.ts';
  import { useZoom } from '#renderer/app/zoom.svelte.ts';
  import { shellWords as words } from './words.ts';

  const resize = (size: number): void => void attempt(() => settings.change({ size }));
  const commands = {
    larger: () => resize(sizeAfter(settings.current.size, 1)),
    smaller: () => resize(sizeAfter(settings.current.size, -1)),
    usualSize: () => resize(1),
  };
  const BY_KEY: Readonly<Partial<Record<string, () => void>>> = {
    'Ctrl+=': commands.larger,
    'Ctrl++': commands.larger,
    'Ctrl+-': commands.smaller,
    'Ctrl+0': commands.usualSize,
  };

  /** Unlike a shortcut, it also works in a text field and in a dialog. */
  function resizeOnKey(event: KeyboardEvent): void {
    const command = BY_KEY[keyName(event)];
    if (!command) return;
    event.preventDefault();
    command();
  }

  useZoom();
  $effect(() => void document.documentElement.classList.toggle('scaled', settings.current.size > 1));
  useMenu(commands);
  useShortcuts([{ keys: ['Ctrl+=', 'Ctrl+-', 'Ctrl+0'], label: words.sizeKeys }]);
</script>

<svelte:window onkeydown={resizeOnKey} />
