<script lang="ts">
  import type { StoredDocument } from '../../src-main/bridge.ts';
  import { attempt } from '../app/faults.ts';
  import { listCampaigns, readCampaign } from '../campaign/store.ts';
  import CampaignCard from './CampaignCard.svelte';

  const { heading, game, search = '' }: { heading: string; game?: string; search?: string } = $props();
  let documents: readonly StoredDocument[] = $state.raw([]);

  const refresh = (): Promise<void> => attempt(async () => (documents = await listCampaigns()));
  void refresh();

  function fits(document: StoredDocument): boolean {
    const progress = readCampaign(document)?.progress;
    const name = progress?.name.toLowerCase() ?? '';
    const words = search.toLowerCase().split(/\s+/);
    return (!game || progress?.game === game) && words.every((word) => name.includes(word));
  }

  const shown = $derived(documents.filter(fits));
</script>

{#if shown.length > 0}
  <h2 class="caption">{heading}</h2>
  <ul role="list">
    {#each shown as document (document.key)}<li><CampaignCard {document} onchange={refresh} /></li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
    gap: 16px;
    margin: 8px 0 20px;
  }
</style>
