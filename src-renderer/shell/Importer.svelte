<script lang="ts">
  import { RecordError } from '../../src-worker/rules/record-error.ts';
  import { looksLikeRecord, SEARCHED_CHARACTERS } from '../../src-worker/rules/record-starts.ts';
  import { LARGEST_RECORD_BYTES } from '../../src-worker/rules/record-text.ts';
  import { parseRecords, type GameRecord } from '../../src-worker/rules/record.ts';
  import { ask } from '../app/bridge.ts';
  import { describeError } from '../app/faults.ts';
  import { say, tell } from '../app/language.ts';
  import { useMenu } from '../app/menu.svelte.ts';
  import { isInTextField } from '../app/slips.ts';
  import { common } from '../app/words.ts';
  import { frontFor } from '../games/registry.ts';
  import { openMatch } from '../play/open.ts';
  import { AIDED_EXTRA, freshSeed, newGameOf, type GameDetails } from '../play/saves.ts';
  import { PERSON } from '../play/seats.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import { importWords } from './import-words.ts';
  import { shellWords } from './words.ts';

  let failure: { readonly error: unknown; readonly stored: number } | null = $state.raw(null);

  function detailsOf({ match, title }: GameRecord): GameDetails {
    return {
      title: title.trim() || say(frontFor(match.game).name),
      seats: Array.from({ length: match.game.seats }, () => PERSON),
      extras: { [AIDED_EXTRA]: true },
    };
  }

  /** Every record is replayed before anything is stored, so a bad one changes nothing. */
  async function importFrom(read: () => Promise<string | null>): Promise<void> {
    let stored = 0;
    try {
      const text = await read();
      if (text === null) return;
      const { records, notes } = parseRecords(text, freshSeed);
      const [first, ...others] = records;
      // The library shows the newest first.
      for (const record of others.toReversed()) {
        await ask('createGame', newGameOf(record.match, detailsOf(record)));
        stored++;
      }
      await openMatch(first.match, detailsOf(first));
      if (others.length > 0) toasts.show({ text: say(importWords.several, { count: records.length }) });
      if (notes.length > 0) toasts.show({ text: notes.map(tell).join(' ') });
    } catch (error) {
      failure = { error, stored };
    }
  }

  /** The detector's tables are large, so they are not loaded at start. */
  async function decode(name: string, bytes: Uint8Array): Promise<string> {
    if (/\.ffl$/i.test(name)) throw new RecordError(null, importWords.wholeLibrary);
    const { decodeRecord } = await import('../../src-worker/rules/record-encoding.ts');
    return decodeRecord(bytes);
  }

  async function chosenFile(): Promise<string | null> {
    const file = await ask('openRecordFile');
    return file && decode(file.name, file.bytes);
  }

  /** One byte past the limit is enough to have a huge file refused without reading it. */
  async function textOf(file: File, bytes = LARGEST_RECORD_BYTES + 1): Promise<string> {
    return decode(file.name, new Uint8Array(await file.slice(0, bytes).arrayBuffer()));
  }

  /** Dropping a file is no slip, but the clipboard may hold anything, a screenshot included. */
  async function offeredText(file: File | null, text: string, isDropped: boolean): Promise<string | null> {
    if (!file) return looksLikeRecord(text) ? text : null;
    const isMeant =
      isDropped || /\.ffr$/i.test(file.name) || looksLikeRecord(await textOf(file, SEARCHED_CHARACTERS));
    return isMeant ? textOf(file) : null;
  }

  function take(event: Event, data: DataTransfer | null): void {
    if (!data || isInTextField(event)) return;
    event.preventDefault();
    void importFrom(() => offeredText(data.files.item(0), data.getData('text/plain'), event.type === 'drop'));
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
    <p class="reason" data-testid="import-error">{describeError(failure.error)}</p>
    <p class="muted">
      {say(failure.stored > 0 ? importWords.partlyStored : shellWords.nothingChanged, {
        count: failure.stored,
      })}
    </p>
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
