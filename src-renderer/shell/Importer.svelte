<script lang="ts">
  import { decodeRecord, LARGEST_RECORD_BYTES } from '../../src-worker/rules/record-text.ts';
  import { parseRecord } from '../../src-worker/rules/record.ts';
  import { ask } from '../app/bridge.ts';
  import { describeError } from '../app/faults.ts';
  import { say } from '../app/language.ts';
  import { useMenu } from '../app/menu.svelte.ts';
  import { common } from '../app/words.ts';
  import { frontFor } from '../games/registry.ts';
  import { openMatch } from '../play/open.ts';
  import { AIDED_EXTRA, freshSeed } from '../play/saves.ts';
  import { PERSON } from '../play/seats.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { shellWords } from './words.ts';

  let failure: unknown = $state.raw(null);

  /** The whole record is replayed before anything is stored, so a bad one changes nothing. */
  async function importFrom(read: () => Promise<string | null>): Promise<void> {
    try {
      const text = await read();
      if (text === null) return;
      const { match, title } = parseRecord(text, freshSeed());
      const seats = Array.from({ length: match.game.seats }, () => PERSON);
      const extras = { [AIDED_EXTRA]: true };
      await openMatch(match, { title: title.trim() || say(frontFor(match.game).name), seats, extras });
    } catch (error) {
      failure = error;
    }
  }

  async function chosenFile(): Promise<string | null> {
    const file = await ask('openRecordFile');
    return file && decodeRecord(file.bytes);
  }

  /** One byte past the limit is enough to have a huge file refused without reading it. */
  async function textOf(file: File): Promise<string> {
    return decodeRecord(new Uint8Array(await file.slice(0, LARGEST_RECORD_BYTES + 1).arrayBuffer()));
  }

  function take(event: Event, data: DataTransfer | null): void {
    if (!data || (event.target instanceof Element && event.target.closest('input, textarea'))) return;
    event.preventDefault();
    const file = data.files.item(0);
    const text = data.getData('text/plain');
    if (file) void importFrom(() => textOf(file));
    else if (text.trim()) void importFrom(async () => text);
  }

  useMenu({ import: () => importFrom(chosenFile) });
</script>

<svelte:window
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => take(event, event.dataTransfer)}
  onpaste={(event) => take(event, event.clipboardData)}
/>

{#if failure}
  <Dialog title={say(shellWords.importFailed)} onclose={() => (failure = null)}>
    <p class="reason" data-testid="import-error">{describeError(failure)}</p>
    <p class="muted">{say(shellWords.nothingChanged)}</p>
    {#snippet buttons()}
      <Button kind="primary" data-autofocus onclick={() => (failure = null)}>{say(common.close)}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .reason {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
