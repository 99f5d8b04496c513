<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { ask } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { reportedRecord } from '#renderer/play/reported-record.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import { shellWords as words } from './words.ts';

  const { onclose }: { onclose: () => void } = $props();
  let text = $state('');

  /** In English, for whoever will look into it. */
  async function compose(): Promise<void> {
    const { versions, logTail } = await ask('readDiagnostics');
    const parts = { Versions: versions.join('\n'), Log: logTail || '(empty)', Game: reportedRecord() };
    text = Object.entries(parts)
      .flatMap(([heading, part]) => (part === null ? [] : `--- ${heading} ---\n${part}`))
      .join('\n\n');
  }

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    toasts.show({ text: say(words.problemCopied) });
    onclose();
  }

  void attempt(compose);
</script>

<Dialog title={say(words.problem)} width={720} {onclose}>
  <p class="muted">{say(words.problemNote)}</p>
  <textarea aria-label={say(words.problem)} spellcheck="false" rows="18" bind:value={text}></textarea>
  {#snippet buttons()}
    <Button kind="primary" icon={Copy} disabled={text === ''} onclick={() => attempt(copy)}>
      {say(words.copy)}
    </Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline-offset: -1px;
    background: var(--sunken);
    font: 12px / 1.4 monospace;
    resize: none;
  }
</style>
