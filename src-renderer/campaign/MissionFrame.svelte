<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { untrack, type Snippet } from 'svelte';
  import { goalsMet, type CampaignRules } from '#worker/campaign/campaign.ts';
  import type { Mission } from '#worker/campaign/missions.ts';
  import type { Seat } from '#worker/core/game.ts';
  import { say } from '#renderer/app/language.ts';
  import SessionScreen from '#renderer/play/frame/SessionScreen.svelte';
  import type { ScreenSlots } from '#renderer/play/frame/slots.ts';
  import { setGround } from '#renderer/play/ground/context.ts';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Goals from './Goals.svelte';
  import { Dialogue } from './story/dialogue.svelte.ts';
  import Enemy from './story/Enemy.svelte';
  import SpokenLine from './story/SpokenLine.svelte';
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
  const dialogue = untrack(() => new Dialogue(rules, mission, session));

  const nameAt = (seat: Seat): string => (mission.enemy && seat !== mission.seat ? say(mission.enemy) : '');

  setGround(() => mission.ground);
  $effect(() => dialogue.follow());
</script>

{#snippet strip()}
  <div class="strip">
    <Target size={16} aria-hidden="true" />
    <p class="truncated" data-testid="objective">{say(mission.objective)}</p>
    <Button kind="quiet" size="small" onclick={() => (isBriefing = true)}>{say(words.briefing)}</Button>
    {@render link()}
  </div>
  {#if mission.lines.length > 0}
    {const line = $derived(session.screen.outcome ? undefined : dialogue.spoken.at(-1))}
    <div class="speech" role="status">
      {#if line}{#key line}<SpokenLine {mission} {line} isOneLine />{/key}{/if}
    </div>
  {/if}
{/snippet}

{#snippet summary()}
  {const aftermath = $derived(
    session.match.outcome?.winner === mission.seat ? mission.victory : mission.defeat,
  )}
  {#if aftermath}<p class="passage prose" data-testid="aftermath">{say(aftermath)}</p>{/if}
  <Goals {mission} met={goalsMet(rules, mission, session.match)} />
  {@render report?.()}
{/snippet}

<SessionScreen {session} slots={{ strip, nameAt, summary, onward, leave }} />

{#if isBriefing}
  <Dialog title={say(mission.name)} width={520} onclose={() => (isBriefing = false)}>
    <p class="passage">{say(mission.briefing)}</p>
    <Enemy {rules} {mission} setup={session.setup} />
    <Goals {mission} />
    {#if dialogue.spoken.length > 0}
      <p class="caption">{say(words.saidSoFar)}</p>
      {#each dialogue.spoken as line (line)}<SpokenLine {mission} {line} />{/each}
    {/if}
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
    height: 30px;
    padding: 0 6px 0 14px;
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
  /* Its height never changes, so the board stays where it is. */
  .speech {
    height: 24px;
    padding: 0 6px 0 8px;
    background: var(--surface);
  }
</style>
