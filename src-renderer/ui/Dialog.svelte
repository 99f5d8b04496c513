<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from './Button.svelte';

  /** Open for as long as it is mounted. An element marked `data-autofocus` gets the focus. */
  interface Props {
    title: string;
    width?: number;
    /** It stands over a game's side column, and leaves the board in plain view. */
    isDocked?: boolean;
    onclose: () => void;
    children: Snippet;
    buttons?: Snippet;
  }

  const { title, width = 440, isDocked = false, onclose, children, buttons }: Props = $props();
  let content: HTMLElement | null = $state(null);

  function focusFirst(event: Event): void {
    event.preventDefault();
    (content?.querySelector<HTMLElement>('[data-autofocus]') ?? content?.querySelector('section'))?.focus();
  }
</script>

<Dialog.Root bind:open={() => true, onclose}>
  <Dialog.Portal>
    <!-- On a click and not on a press, or the second half of a double click would close what the first opened. -->
    <Dialog.Overlay class={['dialog-overlay', isDocked && 'docked']} onclick={onclose} />
    <Dialog.Content
      class={['dialog card', isDocked && 'docked']}
      style="width: {isDocked ? 'var(--dock-width)' : `${width}px`}"
      preventScroll={false}
      interactOutsideBehavior="ignore"
      onOpenAutoFocus={focusFirst}
      bind:ref={content}
    >
      <div class="heading">
        <Dialog.Title level={2} class="dialog-title">{title}</Dialog.Title>
        <Button kind="quiet" icon={X} label={say(common.close)} onclick={onclose} />
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long text must scroll by keyboard) -->
      <section tabindex="0" aria-label={title}>{@render children()}</section>
      {#if buttons}<div class="buttons">{@render buttons()}</div>{/if}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  :global(.dialog-overlay) {
    position: fixed;
    inset: 0;
    z-index: var(--layer-dialog);
    background: light-dark(#3a2f1a60, #00000078);
  }
  :global(.dialog) {
    position: fixed;
    inset: 0;
    z-index: var(--layer-dialog);
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 48px);
    height: fit-content;
    max-height: calc(100vh - 48px);
    margin: auto;
    outline: 0;
    box-shadow: var(--shadow);
  }
  :global(.dialog-overlay.docked) {
    background: none;
  }
  :global(.dialog.docked) {
    inset: 52px 0 0 auto;
    height: auto;
    max-height: none;
    margin: 0;
    border-width: 0 0 0 1px;
    border-radius: 0;
    box-shadow: none;
  }
  :global(.scaled .dialog.docked) {
    position: absolute;
  }
  :global(.docked) .buttons {
    gap: 6px;
    padding-bottom: 10px;
  }
  :global(.docked) section {
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
  :global(.docked) .buttons > :global(*) {
    flex: 1;
  }
  :global(.docked) .buttons > :global(:nth-last-child(-n + 2)) {
    flex-basis: 100%;
  }
  :global(.dialog-title) {
    font: 700 25px / 1.2 var(--font-display);
    overflow-wrap: anywhere;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 16px 16px 8px 24px;
  }
  section {
    display: grid;
    gap: 14px;
    padding: 4px 24px 20px;
    overflow: auto;
    outline: 0;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 8px;
    padding: 0 24px 20px;
  }
</style>
