<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { getCoach } from './coach.svelte.ts';
  import WhatIfDialog from './WhatIfDialog.svelte';
  import { coachWords } from './words.ts';

  const { session }: { session: GameSession } = $props();
  const coach = getCoach();
  let isBranching = $state(false);

  function askWhatIf(): void {
    coach.replay.pause();
    isBranching = true;
  }
</script>

<div class="row">
  <Button
    icon={GitBranch}
    disabled={session.screen.outcome !== null || coach.replay.line !== null}
    onclick={askWhatIf}
  >
    {say(coachWords.whatIf)}
  </Button>
  {#if session.match.outcome}
    <Button
      icon={ChartLine}
      aria-pressed={coach.isReviewing}
      onclick={() => (coach.isReviewing ? coach.closeReview() : coach.openReview())}
    >
      {say(coachWords.review)}
    </Button>
  {/if}
</div>
<Button kind="primary" shortcut="V" onclick={() => coach.replay.close()}>
  {say(coachWords.closeReplay)}
</Button>

{#if isBranching}<WhatIfDialog {session} onclose={() => (isBranching = false)} />{/if}

<style>
  .row {
    display: flex;
    gap: 6px;
  }
  .row > :global(*) {
    flex: auto;
  }
</style>
