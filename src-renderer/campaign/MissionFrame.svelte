<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { untrack, type Snippet } from 'svelte';
  import { goalsMet, type CampaignRules } from '#worker/campaign/campaign.ts';
  import type { Mission } from '#worker/campaign/missions.ts';
  import { say } from '#renderer/app/language.ts';
  import SessionScreen from '#renderer/play/frame/SessionScreen.svelte';
  import type { ScreenSlots } from '#renderer/play/frame/slots.ts';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Goals from './Goals.svelte';
  import { campaignWords as words } from './words.ts';

  /** A game's screen with a mission's objective, briefing and stars. */
  interface Props extends Pick<ScreenSlots, 'onward' | 'leave'> {
    session: GameSession;
    rules: CampaignRules;
    mission: Mission;
    /** For a mission whose briefing the player has not read on the way in. */
    opensBriefed?: boolean;
    /** The way back to where the mission came from. */
    link: Snippet;
    /** What the result adds to the stars. */
    report?: Snippet;
  }

  const { session, rules, mission, opensBriefed = false, link, report, onward, leave }: Props = $props();
  let isBriefing = $state(untrack(() => opensBriefed));
</script>

{#snippet strip()}
  <div class="strip">
    <Target size={16} aria-hidden="true" />
    <p class="truncated" data-testid="objective">{say(mission.objective)}</p>
    <Button kind="quiet" size="small" onclick={() => (isBriefing = true)}>{say(words.briefing)}</Button>
    {@render link()}
  </div>
{/snippet}

{#snippet summary()}
  <Goals {mission} met={goalsMet(rules, mission, session.match)} />
  {@render report?.()}
{/snippet}

<SessionScreen {session} slots={{ strip, summary, onward, leave }} />

{#if isBriefing}
  <Dialog title={say(mission.name)} width={520} onclose={() => (isBriefing = false)}>
    <p class="passage">{say(mission.briefing)}</p>
    <Goals {mission} />
    {#snippet buttons()}
      <Button kind="primary" data-autofocus onclick={() => (isBriefing = false)}>
        {say(words.toBattle)}
      </Button>
    {/snippet}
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
