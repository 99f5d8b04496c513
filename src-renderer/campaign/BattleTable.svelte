<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { untrack } from 'svelte';
  import { isAchieved, missionOf } from '../../src-worker/rules/campaign.ts';
  import { finishBattle, openBattleOf } from '../../src-worker/rules/progress.ts';
  import { say } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import OpenTable from '../play/OpenTable.svelte';
  import type { Table } from '../play/table.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Goals from './Goals.svelte';
  import type { Engagement } from './journey.ts';
  import { documentOf } from './store.ts';
  import { campaignWords as words } from './words.ts';

  const { table, engagement }: { table: Table; engagement: Engagement } = $props();
  const { key, campaign, progress } = $derived(engagement.saved);
  const mission = $derived(missionOf(campaign.rules, engagement.missionId));
  let isBriefing = $state(false);

  untrack(() => {
    const { match, saved } = table;
    const [campaignKey, rules, before] = [key, campaign.rules, progress];
    const isOpenBattle = openBattleOf(before)?.gameId === saved.id;
    table.director = {
      undoBar: () => (match.outcome ? words.resultStands : null),
      // The last action and its reward are one transaction, so a kill keeps both or neither.
      documents: () =>
        isOpenBattle && match.outcome ? [documentOf(campaignKey, finishBattle(rules, before, match))] : [],
    };
  });

  function achieved(): boolean[] {
    if (table.match.outcome?.winner !== mission.seat) return [];
    return [true, ...mission.feats.map((feat) => isAchieved(campaign.rules, mission, feat, table.match))];
  }
</script>

{#snippet strip()}
  <div class="strip">
    <Target size={16} aria-hidden="true" />
    <p class="truncated" data-testid="objective">{say(mission.objective)}</p>
    <Button kind="quiet" size="small" onclick={() => (isBriefing = true)}>{say(words.briefing)}</Button>
    <Button kind="quiet" size="small" onclick={() => router.go('campaign', key)}>
      {say(words.campaign)}
    </Button>
  </div>
{/snippet}

{#snippet summary()}<Goals {mission} achieved={achieved()} />{/snippet}

{#snippet onward()}
  <Button kind="primary" data-testid="onward" onclick={() => router.go('campaign', key)}>
    {say(words.onward)}
  </Button>
{/snippet}

<OpenTable {table} occasion={{ strip, summary, onward }} />

{#if isBriefing}
  <Dialog title={say(mission.name)} width={520} onclose={() => (isBriefing = false)}>
    <p>{say(mission.briefing)}</p>
    <Goals {mission} />
  </Dialog>
{/if}

<style>
  .strip {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 2px 6px 2px 14px;
    border-top: 1px solid var(--line);
    background: var(--surface);
    font-size: 13px;
  }
  .strip > :global(svg) {
    flex: none;
    color: var(--accent);
  }
  .strip p {
    flex: 1;
  }
</style>
