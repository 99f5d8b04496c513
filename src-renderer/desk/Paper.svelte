<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Printer from '@lucide/svelte/icons/printer';
  import type { Snippet } from 'svelte';
  import { ask } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import { deskWords } from './words.ts';

  /** A preview of printed pages. While it is on show, they are all that prints. */
  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  function print(): void {
    ask('printPage').catch(({ message }: Error) => {
      toasts.show({ text: say(deskWords.cannotPrint, { detail: message }), tone: 'error' });
    });
  }

  async function savePdf(): Promise<void> {
    if (await ask('savePdf', title)) toasts.show({ text: say(deskWords.pdfSaved) });
  }

  useShortcuts([
    { keys: ['Escape'], label: common.back, run: () => onclose() },
    { keys: ['Ctrl+P'], label: deskWords.print, run: print },
  ]);
</script>

<div class="preview">
  <header>
    <Button kind="quiet" icon={ArrowLeft} label={say(common.back)} onclick={onclose} />
    <h1 class="truncated">{title}</h1>
    <Button icon={Printer} onclick={print}>{say(deskWords.print)}</Button>
    <Button kind="primary" icon={FileDown} data-testid="save-pdf" onclick={() => attempt(savePdf)}>
      {say(deskWords.savePdf)}
    </Button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the pages must scroll by keyboard) -->
  <main tabindex="0"><div class="paper" data-testid="paper">{@render children()}</div></main>
</div>

<style>
  @page {
    size: A4;
    margin: 15mm;
    /* The window's own dark ground would otherwise fill the margins. */
    background: white;

    @bottom-center {
      color: black;
      content: counter(page) ' / ' counter(pages);
      font:
        8pt 'Inter Variable',
        sans-serif;
    }
  }
  .paper {
    --surface: white;
    --raised: white;
    color-scheme: light;
    background: white;
    color: var(--text);
    font-size: 10pt;
    user-select: text;
  }
  @media screen {
    .preview {
      display: grid;
      grid-template: 64px minmax(0, 1fr) / minmax(0, 1fr);
      height: 100vh;
    }
    header {
      display: flex;
      align-items: center;
      gap: 10px;
      padding: 0 24px 0 14px;
    }
    h1 {
      flex: 1;
      font-size: 28px;
      line-height: 1.4;
    }
    main {
      overflow: auto;
      outline-offset: -2px;
    }
    .paper {
      width: 210mm;
      margin: 4px auto 24px;
      padding: 15mm;
      box-shadow: var(--shadow);
    }
  }
  @media print {
    header,
    :global(body:has(.preview) > :not(.preview, :has(.preview))) {
      display: none;
    }
    :global(html:has(.preview)),
    :global(body:has(.preview)) {
      height: auto;
      overflow: visible;
      background: white;
    }
    main {
      outline: 0;
    }
  }
</style>
