<script lang="ts">
  import Map from '@lucide/svelte/icons/map';
  import { shareDone } from '#worker/campaign/progress.ts';
  import type { StoredDocument } from '#worker/protocol/bridge.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { resumeCampaign } from '#renderer/campaign/journey.ts';
  import { describePoint, describeRecord, describeRunner, isComplete } from '#renderer/campaign/standing.ts';
  import { saveCampaign, type SavedCampaign } from '#renderer/campaign/store.ts';
  import { campaignWords } from '#renderer/campaign/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import DocumentCard from '#renderer/ui/DocumentCard.svelte';
  import Progress from '#renderer/ui/Progress.svelte';
  import { shellWords } from '../words.ts';

  interface Props {
    document: StoredDocument;
    /** Null if the document is damaged. */
    saved: SavedCampaign | null;
    /** Where it stands beside the button that begins a new one. */
    offersContinue: boolean;
  }

  const { document, saved, offersContinue }: Props = $props();
  const showMap = (): void => router.go('campaign', document.key);
</script>

<DocumentCard
  {document}
  testid="saved-campaign"
  game={saved?.progress.game}
  caption={saved ? say(saved.ui.name) : ''}
  title={saved?.progress.name ?? say(campaignWords.damaged)}
  lines={saved ? [describeRecord(saved), ...describeRunner(saved), describePoint(saved)] : []}
  rename={saved && ((name) => saveCampaign(saved.key, { ...saved.progress, name }))}
  others={[{ label: say(campaignWords.map), icon: Map, disabled: !saved, run: showMap }]}
  onopen={() => (saved ? attempt(() => resumeCampaign(saved)) : showMap())}
>
  {#if saved && offersContinue && !isComplete(saved)}
    <Button kind="primary" size="small" onclick={() => attempt(() => resumeCampaign(saved))}>
      {say(shellWords.continue)}
    </Button>
  {:else if saved && !saved.progress.endless}
    <Progress label={say(campaignWords.progress)} value={shareDone(saved.campaign.rules, saved.progress)} />
  {/if}
</DocumentCard>
