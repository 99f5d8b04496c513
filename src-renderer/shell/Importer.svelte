<script lang="ts">
  import { untrack } from 'svelte';
  import { LONGEST_TEXT } from '#worker/core/headers.ts';
  import { RecordError } from '#worker/core/record-error.ts';
  import type { SeatHolder } from '#worker/protocol/bridge.ts';
  import { looksLikeDesign } from '#worker/records/design-file.ts';
  import { parseRecords, type GameRecord } from '#worker/records/record.ts';
  import { looksLikeRecord, SEARCHED_CHARACTERS } from '#worker/records/starts.ts';
  import { LARGEST_RECORD_BYTES } from '#worker/records/text.ts';
  import { ask, BridgeError } from '#renderer/app/bridge.ts';
  import { describeError } from '#renderer/app/faults.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useMenu } from '#renderer/app/menu.svelte.ts';
  import { isInTextField } from '#renderer/app/slips.ts';
  import { common } from '#renderer/app/words.ts';
  import { uiFor } from '#renderer/games/registry.ts';
  import { openMatch } from '#renderer/play/open.ts';
  import { AIDED_EXTRA, freshSeed, newGameOf, type GameDetails } from '#renderer/play/saves.ts';
  import { TIME_LOSS_EXTRA } from '#renderer/play/terms/clock.svelte.ts';
  import { roster } from '#renderer/players/roster.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import { importDesign } from '#renderer/workshop/share.ts';
  import { importWords } from './import-words.ts';
  import { shellWords } from './words.ts';

  /** A file that the system opened has its `name`, since it may have come with others. */
  let failures: readonly { error: unknown; stored: number; name?: string }[] = $state.raw([]);

  function detailsOf({ match, title, players, isLostOnTime }: GameRecord, fileName = ''): GameDetails {
    const guestCalled = (guest = ''): SeatHolder =>
      guest ? { kind: 'person', guest } : roster.seatOf(undefined);
    return {
      title:
        title.trim() ||
        fileName
          .replace(/\.[^.]*$/, '')
          .slice(0, LONGEST_TEXT)
          .trim() ||
        say(uiFor(match.game).name),
      seats: Array.from({ length: match.game.seats }, (_, seat) => guestCalled(players?.[seat])),
      extras: { [AIDED_EXTRA]: true, ...(isLostOnTime && { [TIME_LOSS_EXTRA]: true }) },
    };
  }

  /** Every record is replayed before anything is stored, so a bad one changes nothing. */
  async function importFrom(read: () => Promise<string | null>, name?: string): Promise<void> {
    let stored = 0;
    try {
      const text = await read();
      if (text === null) return;
      if (looksLikeDesign(text)) return await importDesign(text);
      const { records, notes } = parseRecords(text, freshSeed);
      const [first, ...others] = records;
      // The library shows the newest first.
      for (const record of others.toReversed()) {
        await ask('createGame', newGameOf(record.match, detailsOf(record)));
        stored++;
      }
      await openMatch(first.match, detailsOf(first, name));
      if (others.length > 0) toasts.show({ text: say(importWords.several, { count: records.length }) });
      if (notes.length > 0) toasts.show({ text: notes.map(tell).join(' ') });
    } catch (error) {
      failures = [...failures.filter((earlier) => earlier.name), { error, stored, name }];
    }
  }

  /** The detector's tables are large, so they are not loaded at start. */
  async function decode(name: string, bytes: Uint8Array): Promise<string> {
    if (/\.ffl$/i.test(name)) throw new RecordError(null, importWords.wholeLibrary);
    const { decodeRecord } = await import('#worker/records/encoding.ts');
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

  const looksImportable = (text: string): boolean => looksLikeDesign(text) || looksLikeRecord(text);

  /** Dropping a file is no slip, but the clipboard may hold anything, a screenshot included. */
  async function offeredText(file: File | null, text: string, isDropped: boolean): Promise<string | null> {
    if (!file) return looksImportable(text) ? text : null;
    const isMeant =
      isDropped || /\.ff[rw]$/i.test(file.name) || looksImportable(await textOf(file, SEARCHED_CHARACTERS));
    return isMeant ? textOf(file) : null;
  }

  function take(event: Event, data: DataTransfer | null): void {
    if (!data || isInTextField(event)) return;
    event.preventDefault();
    void importFrom(() => offeredText(data.files.item(0), data.getData('text/plain'), event.type === 'drop'));
  }

  /** One at a time, until none is waiting. */
  async function importOpenedFiles(): Promise<void> {
    const file = await ask('takeOpenedFile');
    if (!file) return;
    if ('fault' in file)
      failures = [...failures, { error: new BridgeError(file.fault), stored: 0, name: file.name }];
    else await importFrom(() => decode(file.name, file.bytes), file.name);
    await importOpenedFiles();
  }

  useMenu({ import: () => importFrom(chosenFile) });
  window.fourFronts.onFileOpened(importOpenedFiles);
  $effect(() => void (roster.isLoaded && untrack(importOpenedFiles)));
</script>

<svelte:window
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => take(event, event.dataTransfer)}
  onpaste={(event) => take(event, event.clipboardData)}
/>

{#if failures.length > 0}
  <Dialog title={say(shellWords.importFailed)} onclose={() => (failures = [])}>
    {#each failures as { error, stored, name }, index (index)}
      <p class="reason" data-testid="import-error">{name ? `${name}: ` : ''}{describeError(error)}</p>
      {#if stored > 0}
        <p class="muted">{say(importWords.partlyStored, { count: stored })}</p>
      {:else if !name}
        <p class="muted">{say(shellWords.nothingChanged)}</p>
      {/if}
    {/each}
    {#snippet buttons()}
      <Button kind="primary" data-autofocus onclick={() => (failures = [])}>{say(common.close)}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .reason {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
