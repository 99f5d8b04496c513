<script lang="ts">
  import { followLibrary } from '#renderer/app/bridge.ts';
  import Failure from '#renderer/ui/Failure.svelte';
  import Headquarters from './Headquarters.svelte';
  import { catchUp, type Resumed } from './journey.ts';
  import { loadCampaign } from './store.ts';
  import { campaignWords } from './words.ts';

  const { path }: { path: readonly string[] } = $props();

  async function open(key: string): Promise<Resumed> {
    followLibrary();
    return catchUp(await loadCampaign(key));
  }
</script>

{#await open(path[0]) then { saved, battleId, mayTurnBack = false }}
  <Headquarters loaded={saved} {battleId} {mayTurnBack} />
{:catch error}
  <Failure title={campaignWords.cannotOpen} {error} />
{/await}
