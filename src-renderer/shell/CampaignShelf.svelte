<script lang="ts">
  import type { StoredDocument } from '../../src-main/bridge.ts';
  import { titleFits } from '../../src-main/title-search.ts';
  import { attempt } from '../app/faults.ts';
  import { listCampaigns, readCampaign } from '../campaign/store.ts';
  import CardList from '../ui/CardList.svelte';
  import CampaignCard from './CampaignCard.svelte';

  const { heading, game, search = '' }: { heading: string; game?: string; search?: string } = $props();
  let documents: readonly StoredDocument[] = $state.raw([]);

  const refresh = (): Promise<void> => attempt(async () => (documents = await listCampaigns()));
  void refresh();

  const campaigns = $derived(documents.map((document) => ({ document, saved: readCampaign(document) })));
  const shown = $derived(
    campaigns.filter(
      ({ saved }) =>
        (!game || saved?.progress.game === game) && titleFits(saved?.progress.name ?? '', search),
    ),
  );
</script>

{#if shown.length > 0}
  <CardList {heading}>
    {#each shown as campaign (campaign.document.key)}<li>
        <CampaignCard {...campaign} onchange={refresh} />
      </li>{/each}
  </CardList>
{/if}
