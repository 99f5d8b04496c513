<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { StoredDocument } from '../../src-main/bridge.ts';
  import { ask } from '../app/bridge.ts';
  import { attempt } from '../app/faults.ts';
  import { say, sayTime, tell } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import { common } from '../app/words.ts';
  import RenameDialog from '../ui/RenameDialog.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { toasts } from '../ui/toasts.svelte.ts';
  import type { Desk } from './desk.ts';
  import { documentOf, volumeOf } from './storage.ts';
  import { deskWords } from './words.ts';

  interface Props {
    desk: Desk;
    stored: StoredDocument;
    onchange: () => Promise<void>;
  }

  const { desk, stored, onchange }: Props = $props();
  const read = $derived(volumeOf(desk, stored));
  const volume = $derived('unreadable' in read ? null : read);
  const title = $derived(volume?.title ?? say(deskWords.cannotOpen));
  const summary = $derived('unreadable' in read ? read.unreadable : desk.summarise(read.book, Date.now()));
  let renaming = $state(false);

  function write(document: StoredDocument): void {
    void attempt(() => ask('writeDocument', document).then(onchange));
  }

  async function remove(document: StoredDocument): Promise<void> {
    const text = say(deskWords.deleted, { title });
    await ask('deleteDocument', document.kind, document.key);
    toasts.show({ text, action: { label: say(common.undo), run: () => write(document) } });
    await onchange();
  }

  const items: MenuItem[] = $derived([
    { label: say(deskWords.rename), icon: Pencil, disabled: !volume, run: () => (renaming = true) },
    { label: say(deskWords.delete), icon: Trash, run: () => attempt(() => remove(stored)) },
  ]);
</script>

<li data-testid="volume">
  <button type="button" class="open" onclick={() => router.go('desk', desk.game, stored.key)}>
    <span class="title truncated">{title}</span>
    <span class="muted time">{volume ? sayTime(volume.createdAt) : ''}</span>
    <span class="muted summary">{tell(summary)}</span>
  </button>
  <Menu label={say(deskWords.optionsFor, { title })} {items} />
</li>

{#if renaming && volume}
  <RenameDialog
    {title}
    onrename={(typed) => write(documentOf(desk, { ...volume, title: typed }))}
    onclose={() => (renaming = false)}
  />
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    padding-right: 14px;
    border-bottom: 1px solid var(--line);
  }
  li:hover {
    background: var(--raised);
  }
  .open {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0 12px;
    padding: 10px 10px 10px 24px;
    outline-offset: -2px;
    text-align: left;
  }
  .title {
    font: 700 20px / 1.35 var(--font-display);
  }
  .time {
    font-size: 12px;
  }
  .summary {
    grid-column: span 2;
    overflow-wrap: anywhere;
  }
</style>
