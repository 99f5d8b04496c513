<script lang="ts">
  import { defeatsLeft, victoriesOf, type CampaignProgress } from '#worker/campaign/progress.ts';
  import { say } from '#renderer/app/language.ts';
  import { campaignWords as words } from '../words.ts';
  import { bestRuns, runnerOf } from './runs.ts';

  const { progress }: { progress: CampaignProgress } = $props();
  const { game, endless } = $derived(progress);
  const left = $derived(defeatsLeft(progress));
</script>

{#if endless}
  <p data-testid="run">
    {say(words.runSoFar, {
      run: say(words.runOf, { victories: victoriesOf(progress).length, seed: endless.seed }),
    })}
    {#await bestRuns(game).catch(() => []) then best}
      {const own = $derived(best.find(({ player }) => player === runnerOf(endless.player)))}
      {#if own}{say(words.bestSoFar, own.run)}{/if}
    {/await}
    {#if endless.isUncounted}{say(words.runUncounted)}{/if}
    {#if left > 0}<b class={[left === 1 && 'last']}>{say(words.defeatsLeft, { left })}</b>{/if}
  </p>
{/if}

<style>
  p {
    color: var(--muted);
    font-size: 12.5px;
  }
  .last {
    color: var(--danger);
  }
</style>
