<script lang="ts">
  import type { Json } from '#worker/protocol/bridge.ts';
  import { ask } from '#renderer/app/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { usePalette } from '#renderer/play/palette.svelte.ts';
  import Page from '#renderer/ui/Page.svelte';
  import type { Desk } from './desk.ts';
  import { documentOf } from './storage.ts';

  const { desk }: { desk: Desk } = $props();
  // Chosen once, so that a double click makes one book.
  const key = crypto.randomUUID();

  usePalette(() => desk.game);

  async function create(book: Json, title: string): Promise<void> {
    await ask('writeDocument', documentOf(desk, { key, title, createdAt: Date.now(), book }));
    router.go('desk', desk.game, key);
  }
</script>

<Page title="{say(desk.name)} · {say(desk.start)}" back={['desk']}>
  <desk.Setup oncreate={(book, title) => attempt(() => create(book, title))} />
</Page>
