<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import type { Objection } from '../session/watch.svelte.ts';
  import { getCoach } from './coach.svelte.ts';
  import CoachCard from './CoachCard.svelte';
  import { coachWords } from './words.ts';

  const { session, objection }: { session: GameSession; objection: Objection } = $props();
  const { replay } = getCoach();
  const { mistake, decision, gesture } = $derived(objection);
  const { length } = $derived(session.match.log);

  function showWhy(): void {
    const actions = [...decision.actions, ...mistake.refutation];
    replay.showLine({ ...decision, actions, caption: coachWords.playedLine }, length - decision.start);
  }
</script>

<CoachCard icon={Hand} tone="danger" testId="objection">
  <p><strong>{say(coachWords.throwsAway)}</strong> {say(mistake.reason)}</p>
  {#snippet buttons()}
    {#if length > decision.start && !session.undoBar}
      <Button kind="primary" size="small" onclick={() => session.undoTo(decision.start)}>
        {say(coachWords.takeBack)}
      </Button>
    {/if}
    <Button size="small" onclick={showWhy}>{say(coachWords.showWhy)}</Button>
    <Button kind="quiet" size="small" onclick={() => session.perform(gesture.actions, gesture.note)}>
      {say(coachWords.playAnyway)}
    </Button>
  {/snippet}
</CoachCard>
