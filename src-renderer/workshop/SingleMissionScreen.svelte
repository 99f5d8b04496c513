<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { CampaignRules } from '#worker/campaign/campaign.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { forgoneBy } from '#renderer/campaign/caution.ts';
  import MissionFrame from '#renderer/campaign/MissionFrame.svelte';
  import { openMatch } from '#renderer/play/open.ts';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { startOfMission } from './play.ts';
  import { workshopWords as words } from './words.ts';

  interface Props {
    session: GameSession;
    campaign: CampaignRules;
    /** For a try-out from the editor: the way back to it, as an icon and as the result's main button. */
    editor?: { readonly leave: Snippet; readonly onward: Snippet };
  }

  const props: Props = $props();
  const { session, campaign, editor } = untrack(() => ({ ...props }));
  const [mission] = campaign.story.missions;

  session.hooks = { forgone: (ending) => forgoneBy(campaign, mission, ending) };

  function playAgain(): Promise<void> {
    const { match, details } = startOfMission(campaign);
    return openMatch(match, details);
  }
</script>

{#snippet link()}
  {#if !editor}<Button kind="quiet" size="small" onclick={() => router.go('workshop')}>
      {say(words.workshop)}
    </Button>{/if}
{/snippet}

{#snippet again()}
  <Button kind="primary" onclick={() => attempt(playAgain)}>{say(words.again)}</Button>
{/snippet}

<MissionFrame
  {session}
  {mission}
  {link}
  rules={campaign}
  opensBriefed={!editor && session.match.log.length === 0}
  onward={editor?.onward ?? again}
  leave={editor?.leave}
/>
