<script lang="ts">
  import Map from '@lucide/svelte/icons/map';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Target from '@lucide/svelte/icons/target';
  import Upload from '@lucide/svelte/icons/upload';
  import { DESIGN_KINDS, type DesignKind } from '#worker/campaign/design.ts';
  import type { StoredDocument } from '#worker/protocol/bridge.ts';
  import {} from '#worker/protocol/document-kinds.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { runMenuCommand } from '#renderer/app/menu.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import CardList from '#renderer/ui/CardList.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import DesignCard from './DesignCard.svelte';
  import NewDesignDialog from './NewDesignDialog.svelte';
  import { listDesignDocuments } from './store.ts';
  import { newKinds, workshopWords as words } from './words.ts';

  const ICONS = { 'house-rules': SlidersHorizontal, mission: Target, campaign: Map };

  let documents: readonly StoredDocument[] | null = $state.raw(null);
  let making: DesignKind | null = $state(null);

  $effect(() => void attempt(async () => (documents = await listDesignDocuments())));
</script>

<Page title={say(words.workshop)}>
  {#snippet tools()}
    <Button icon={Upload} onclick={() => runMenuCommand('import')}>{say(words.import)}</Button>
  {/snippet}
  <div class="column" data-testid="workshop">
    <div class="kinds">
      {#each DESIGN_KINDS as kind (kind)}
        {const Picture = $derived(ICONS[kind])}
        <button type="button" class="card" data-testid="new-{kind}" onclick={() => (making = kind)}>
          <Picture size={30} aria-hidden="true" />
          <span class="name">{say(newKinds[kind].name)}</span>
          <span class="muted">{say(newKinds[kind].note)}</span>
        </button>
      {/each}
    </div>
    {#if documents?.length}
      <CardList heading={say(words.yours)}>
        {#each documents as document (document.key)}<li><DesignCard {document} /></li>{/each}
      </CardList>
    {:else if documents}
      <p class="empty muted">{say(words.none)}</p>
    {/if}
  </div>
</Page>

{#if making}<NewDesignDialog kind={making} onclose={() => (making = null)} />{/if}

<style>
  .column {
    max-width: 1400px;
    margin: 0 auto;
  }
  .kinds {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 16px;
    margin-bottom: 24px;
  }
  button {
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 1fr);
    gap: 4px 16px;
    padding: 20px;
    text-align: left;
  }
  button:hover {
    border-color: var(--accent);
  }
  button :global(svg) {
    grid-row: span 2;
    color: var(--accent);
  }
  .name {
    font: 700 22px / 1.25 var(--font-display);
  }
  .empty {
    margin-top: 18vh;
    text-align: center;
  }
</style>
