<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { untrack } from 'svelte';
  import { goalsMet, missionOf } from '#worker/campaign/campaign.ts';
  import { finishBattle, type CampaignProgress } from '#worker/campaign/progress.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import SessionScreen from '#renderer/play/frame/SessionScreen.svelte';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { cautionBefore, forgoneBy } from './caution.ts';
  import Goals from './Goals.svelte';
  import type { Engagement } from './journey.ts';
  import { documentOf } from './store.ts';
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
  let isBriefing = $state(false);

  /** The campaign with this battle's result in it. Null while it is being fought, or if it was settled earlier. */
  function settled(): CampaignProgress | null {
    return battle.stars === null && session.match.outcome
      ? finishBattle(rules, progress, session.match)
      : null;
  }

  session.hooks = {
    caution: (actions) => cautionBefore(engagement, session.match, actions),
    forgone: (ending) => forgoneBy(engagement, ending),
    // The last action and its reward are one transaction, so a kill keeps both or neither.
    documents() {
      const after = settled();
      return after ? [documentOf(key, after)] : [];
    },
  };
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

{#snippet summary()}
  {const after = $derived(settled()?.company ?? battle.after)}
  <Goals {mission} met={goalsMet(rules, mission, session.match)} />
  {#if Report && after}
    <Report {mission} before={battle.company} {after} won={session.match.outcome?.winner === mission.seat} />
  {/if}
{/snippet}

{#snippet onward()}
  <Button kind="primary" data-testid="onward" onclick={() => router.go('campaign', key)}>
    {say(words.onward)}
  </Button>
{/snippet}

<SessionScreen {session} slots={{ strip, summary, onward }} />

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
