<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { missionOpening, openingWithoutCompany } from '#worker/campaign/campaign.ts';
  import type { Mission } from '#worker/campaign/missions.ts';
  import { opponentIn } from '#worker/campaign/opponent.ts';
  import { missionsOnOffer, victoriesOf } from '#worker/campaign/progress.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import SeatName from '#renderer/play/SeatName.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import RunStanding from './endless/RunStanding.svelte';
  import Goals from './Goals.svelte';
  import { marchTo, turnBack } from './journey.ts';
  import ArmyComparison from './ArmyComparison.svelte';
  import { describeRecord, endOf } from './standing.ts';
  import type { SavedCampaign } from './store.ts';
  import Enemy from './story/Enemy.svelte';
  import { campaignWords as words } from './words.ts';

  interface Props {
    saved: SavedCampaign;
    mission: Mission;
    /** The game of the battle being fought. */
    battleId: number | null;
    mayTurnBack: boolean;
    oncamp?: () => void;
  }

  const { saved, mission, battleId, mayTurnBack, oncamp }: Props = $props();
  const { rules } = $derived(saved.campaign);
  const onOffer = $derived(missionsOnOffer(rules, saved.progress));
  const isWon = $derived(victoriesOf(saved.progress).some((won) => won.mission === mission.id));
  const obstacle = $derived(
    onOffer.includes(mission)
      ? rules.carrying?.whyNotReady?.(saved.progress.company, mission)
      : { phrase: isWon ? words.alreadyWon : words.outOfReach },
  );
</script>

<div class="text" data-testid="briefing">
  {#if onOffer.length === 0}
    <h2>{say(endOf(saved))}</h2>
    <p class="passage" data-testid="ending">{say(rules.story.ending)}</p>
    <p class="muted">{describeRecord(saved)}</p>
  {:else}
    <h2 class="passage">{say(mission.name)}</h2>
    <p class="passage">{say(mission.briefing)}</p>
    <Enemy
      {rules}
      {mission}
      setup={openingWithoutCompany(rules, mission, saved.progress.difficulty).setup}
      level={rules.game.seats > 1 && !isWon ? opponentIn(saved.progress, mission) : undefined}
    />
    {#if rules.game.seats > 1}<p>
        {say(words.yourSide)}
        <SeatName ui={saved.ui} seat={mission.seat} />
      </p>{/if}
    <Goals {mission} />
  {/if}
</div>

{#if saved.progress.endless}<RunStanding progress={saved.progress} />{/if}

{#if battleId !== null}
  {#if mayTurnBack}<Button onclick={() => attempt(() => turnBack(saved, battleId))}>
      {say(words.turnBack)}
    </Button>{/if}
  <Button kind="primary" size="large" icon={Swords} onclick={() => router.go('play', battleId)}>
    {say(words.backToBattle)}
  </Button>
{:else if onOffer.length > 0}
  {#if obstacle}
    <p class="obstacle" role="status">{tell(obstacle)}</p>
  {:else if rules.carrying}
    {const { setup } = $derived(missionOpening(rules, mission, saved.progress, 0))}
    <ArmyComparison
      {oncamp}
      seat={mission.seat}
      strengths={rules.carrying.strengthsIn(saved.progress.company, setup, mission.seat)}
    />
  {/if}
  <Button
    kind="primary"
    size="large"
    icon={Swords}
    data-testid="to-battle"
    disabled={Boolean(obstacle)}
    onclick={() => attempt(() => marchTo(saved, mission))}
  >
    {say(words.toBattle)}
  </Button>
{/if}

<style>
  .text {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 12px;
    overflow-y: auto;
  }
  h2 {
    color: var(--accent);
    font-size: 26px;
  }
  .obstacle {
    color: var(--warning);
    font-size: 13px;
  }
</style>
