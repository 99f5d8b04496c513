<script lang="ts">
  import Failure from '../ui/Failure.svelte';
  import Headquarters from './Headquarters.svelte';
  import { battleToResume } from './journey.ts';
  import { loadCampaign, type SavedCampaign } from './store.ts';
  import { campaignWords } from './words.ts';

  const { path }: { path: readonly string[] } = $props();

  async function open(key: string): Promise<{ loaded: SavedCampaign; battleId: number | null }> {
    const loaded = await loadCampaign(key);
    return { loaded, battleId: await battleToResume(loaded.progress) };
  }
</script>

{#await open(path[0]) then { loaded, battleId }}
  <Headquarters {loaded} {battleId} />
{:catch error}
  <Failure title={campaignWords.cannotOpen} {error} />
{/await}
