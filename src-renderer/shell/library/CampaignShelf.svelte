<script lang="ts">
  import type { StoredDocument } from '#worker/protocol/bridge.ts';
  import { titleFits } from '#worker/protocol/title-search.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { listCampaigns, readCampaign } from '#renderer/campaign/store.ts';
  import CardList from '#renderer/ui/CardList.svelte';
  import CampaignCard from './CampaignCard.svelte';

  interface Props {
    heading: string;
    game?: string;
    search?: string;
    offersContinue?: boolean;
    /** Told how many are on show, once that is known. */
    oncount?: (count: number) => void;
  }

  const { heading, game, search = '', offersContinue = false, oncount }: Props = $props();
  let documents: readonly StoredDocument[] | null = $state.raw(null);

  const campaigns = $derived.by(() =>
    documents?.map((document) => ({ document, saved: readCampaign(document) })),
  );
  const shown = $derived(
    campaigns?.filter(
      ({ saved }) =>
        (!game || saved?.progress.game === game) && titleFits(saved?.progress.name ?? '', search),
    ),
  );

  $effect(() => void attempt(async () => (documents = await listCampaigns())));
  $effect(() => shown && oncount?.(shown.length));
</script>

{#if shown?.length}
  <CardList {heading}>
    {#each shown as campaign (campaign.document.key)}<li>
        <CampaignCard {...campaign} {offersContinue} />
      </li>{/each}
  </CardList>
{/if}
