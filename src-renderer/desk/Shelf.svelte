<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { StoredDocument } from '../../src-main/bridge.ts';
  import { ask } from '../app/bridge.ts';
  import { attempt } from '../app/faults.ts';
  import { say } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import Button from '../ui/Button.svelte';
  import type { Desk } from './desk.ts';
  import ShelfRow from './ShelfRow.svelte';
  import { deskWords } from './words.ts';

  const { desk }: { desk: Desk } = $props();
  let documents: readonly StoredDocument[] | null = $state.raw(null);

  async function reload(): Promise<void> {
    documents = await ask('listDocuments', desk.kind);
  }

  void attempt(reload);
</script>

<section class="card" data-game={desk.game} data-testid="shelf-{desk.game}">
  <header>
    <span class="emblem"><desk.icon aria-hidden={true} /></span>
    <h2>{say(desk.name)}</h2>
    <p class="muted">{say(desk.purpose)}</p>
    <div>
      <Button kind="primary" icon={Plus} onclick={() => router.go('desk', desk.game)}>
        {say(desk.start)}
      </Button>
    </div>
  </header>
  {#if documents?.length}
    <ul role="list">
      {#each documents as stored (stored.key)}<ShelfRow {desk} {stored} onchange={reload} />{/each}
    </ul>
  {:else if documents}
    <p class="empty muted">{say(deskWords.nothingYet)}</p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
  }
  header {
    display: grid;
    grid-template: auto minmax(64px, auto) auto / auto 1fr;
    gap: 6px 22px;
    padding: 24px;
    border-bottom: 1px solid var(--line);
    background: linear-gradient(120deg, color-mix(in srgb, var(--accent) 14%, transparent), transparent 70%);
  }
  .emblem {
    grid-row: span 3;
    align-self: center;
    color: var(--accent);
  }
  .emblem :global(svg) {
    display: block;
    width: 104px;
    height: 104px;
  }
  h2 {
    font-size: 28px;
  }
  ul {
    overflow: auto;
  }
  .empty {
    margin: auto;
  }
</style>
