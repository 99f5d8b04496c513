<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StoredDocument } from '#worker/protocol/bridge.ts';
  import { titleFits } from '#worker/protocol/title-search.ts';
  import { ask } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say, sayTime, tell } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import CardList from '#renderer/ui/CardList.svelte';
  import DocumentCard from '#renderer/ui/DocumentCard.svelte';
  import type { Desk } from './desk.ts';
  import { withdrawFromPublic } from './public-board.ts';
  import { documentOf, volumeOf, type Volume } from './storage.ts';
  import { deskWords } from './words.ts';

  /** The stored books of some desks. */
  interface Props {
    desks: readonly Desk[];
    heading?: string;
    search?: string;
    /** Shown if there are none. */
    empty?: Snippet;
    /** Told how many are on show, once that is known. */
    oncount?: (count: number) => void;
  }

  interface Entry {
    readonly desk: Desk;
    readonly document: StoredDocument;
    readonly volume: Volume | null;
    readonly summary: ReturnType<Desk['summarise']>;
  }

  const { desks, heading, search = '', empty, oncount }: Props = $props();
  let entries: readonly Entry[] | null = $state.raw(null);
  const shown = $derived.by(() => entries?.filter(({ volume }) => titleFits(volume?.title ?? '', search)));

  async function entriesOf(desk: Desk): Promise<Entry[]> {
    return (await ask('listDocuments', desk.kind)).map((document) => {
      const read = volumeOf(desk, document);
      if ('unreadable' in read) return { desk, document, volume: null, summary: read.unreadable };
      return { desk, document, volume: read, summary: desk.summarise(read.book, Date.now()) };
    });
  }

  /** From the book as it is stored now: a running event changes while it is listed. */
  async function rename(desk: Desk, key: string, title: string): Promise<void> {
    const stored = await ask('readDocument', desk.kind, key);
    const volume = stored && volumeOf(desk, stored);
    if (volume && !('unreadable' in volume))
      await ask('writeDocument', documentOf(desk, { ...volume, title }));
  }

  $effect(() => void attempt(async () => (entries = (await Promise.all(desks.map(entriesOf))).flat())));
  $effect(() => shown && oncount?.(shown.length));
</script>

{#if shown?.length}
  <CardList {heading}>
    {#each shown as { desk, document, volume, summary } (`${document.kind} ${document.key}`)}
      <li>
        <DocumentCard
          {document}
          testid="volume"
          game={desk.game}
          caption={say(desk.name)}
          title={volume?.title ?? say(deskWords.cannotOpen)}
          lines={volume ? [tell(summary), sayTime(volume.createdAt)] : [tell(summary)]}
          rename={volume && ((title) => rename(desk, document.key, title))}
          onopen={() => router.go('desk', desk.game, document.key)}
          onremoved={() => attempt(() => withdrawFromPublic(desk.game, document.key))}
        />
      </li>
    {/each}
  </CardList>
{:else if shown}
  {@render empty?.()}
{/if}
