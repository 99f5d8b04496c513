<script lang="ts">
  import CornerUpLeft from '@lucide/svelte/icons/corner-up-left';
  import { untrack } from 'svelte';
  import { missionOf } from '#worker/campaign/campaign.ts';
  import {
    finishBattle,
    hasMoved,
    missionsOnOffer,
    type CampaignProgress,
  } from '#worker/campaign/progress.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { cautionBefore, forgoneBy } from './caution.ts';
  import { documentsAfterBattle } from './endless/runs.ts';
  import { turnBack, type Engagement } from './journey.ts';
  import MissionFrame from './MissionFrame.svelte';
  import { setCompany } from './story/company-context.ts';
  import { campaignWords as words } from './words.ts';

  const props: { session: GameSession; engagement: Engagement } = $props();
  // Read once, because a save may still call on the hooks after this screen is gone.
  const { session, engagement } = untrack(() => ({ ...props }));
  const { saved, battle } = engagement;
  const {
    key,
    progress,
    campaign: { rules, Report },
  } = saved;
  const mission = missionOf(rules, battle.mission);
  setCompany(battle.company, mission.seat);

  /** The campaign with this battle's result in it. Null while it is being fought, or if it was settled earlier. */
  function settled(): CampaignProgress | null {
    return battle.stars === null && session.match.outcome
      ? finishBattle(rules, progress, session.match)
      : null;
  }

  async function callOff(): Promise<void> {
    await session.stored.saver.idle;
    await turnBack(saved, battle.gameId);
  }

  /** Whether the campaign ends with this battle. */
  function isLast(): boolean {
    return battle === progress.battles.at(-1) && missionsOnOffer(rules, settled() ?? progress).length === 0;
  }

  session.hooks = {
    costOfAid: progress.endless && !progress.endless.isUncounted ? words.aidEndsRecord : undefined,
    caution: (actions) => cautionBefore(engagement, session.match, actions),
    forgone: (ending) => forgoneBy(rules, mission, ending),
    // The last action and its reward are one transaction, so a kill keeps both or neither.
    documents() {
      const after = settled();
      return after ? documentsAfterBattle(key, after, session.stored.isOwnPlay) : [];
    },
  };
</script>

{#snippet link()}
  {#if session.flow.canAct && !hasMoved(session.match, mission.seat)}
    <Button kind="quiet" size="small" icon={CornerUpLeft} onclick={() => attempt(callOff)}>
      {say(words.turnBack)}
    </Button>
  {/if}
  <Button kind="quiet" size="small" onclick={() => router.go('campaign', key)}>{say(words.campaign)}</Button>
{/snippet}

{#snippet report()}
  {const after = $derived(settled()?.company ?? battle.after)}
  {#if Report && after}
    <Report
      {mission}
      before={battle.company}
      {after}
      won={session.match.outcome?.winner === mission.seat}
      isLast={isLast()}
    />
  {/if}
{/snippet}

{#snippet onward()}
  <Button kind="primary" data-testid="onward" onclick={() => router.go('campaign', key)}>
    {say(isLast() ? words.toChronicle : words.onward)}
  </Button>
{/snippet}

<MissionFrame {session} {rules} {mission} {link} {report} {onward} />
