<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import type { Action } from '#worker/core/game.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { lossOf, type Annotation } from '#worker/protocol/annotations.ts';
  import { say } from '#renderer/app/language.ts';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { getCoach } from '../coach.svelte.ts';
  import { coachWords } from '../words.ts';
  import TryAgainButton from './TryAgainButton.svelte';

  interface Props {
    session: GameSession;
    annotation: Annotation;
    rank: number;
    isOpen: boolean;
  }

  const { session, annotation, rank, isOpen }: Props = $props();
  const coach = getCoach();
  const { seat, turn, start, actions, mistake, praise } = $derived(annotation);
  const reason = $derived(mistake?.reason ?? praise?.reason);

  function showLine(caption: Phrase, ...runs: Action[][]): void {
    coach.showAnnotation(annotation);
    coach.replay.showLine({ start, seat, actions: runs.flat(), caption });
  }
</script>

<li class={{ open: isOpen, praised: !mistake }} data-testid={mistake ? 'marked-turn' : 'praised-turn'}>
  <button type="button" class="show" aria-expanded={isOpen} onclick={() => coach.showAnnotation(annotation)}>
    <span class="heading">
      <span class="rank">{mistake ? rank : '!'}</span>
      <span
        class="mark"
        style:color="var(--seat-{seat})"
        role="img"
        aria-label={say(session.ui.seatNames[seat])}
      >
        <session.ui.SeatMark {seat} />
      </span>
      <span class="turn">{say(session.ui.turnName, { turn })}</span>
      {#if mistake}<span class="loss">{say(coachWords.loss, { loss: lossOf(annotation) })}</span>{/if}
    </span>
    {#if reason}<span class={{ muted: !isOpen }}>{say(reason)}</span>{/if}
  </button>
  {#if isOpen && mistake}
    <Button
      size="small"
      icon={Play}
      onclick={() => showLine(coachWords.playedLine, actions, mistake.refutation)}
    >
      {say(coachWords.showReply)}
    </Button>
    <p><strong>{say(coachWords.better)}</strong> {say(mistake.remedy)}</p>
    <Button
      size="small"
      icon={Play}
      onclick={() => showLine(coachWords.betterLine, mistake.better, mistake.betterReply)}
    >
      {say(coachWords.showBetter)}
    </Button>
    <TryAgainButton {session} {seat} {start} />
  {:else if isOpen && praise}
    <Button size="small" icon={Play} onclick={() => showLine(coachWords.playedLine, actions, praise.reply)}>
      {say(coachWords.showReply)}
    </Button>
  {/if}
</li>

<style>
  li {
    display: grid;
    gap: 6px;
    padding: 7px 8px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 12.5px;
    line-height: 1.3;
  }
  li:hover,
  .open {
    border-color: var(--hint);
  }
  .show {
    display: grid;
    gap: 3px;
    text-align: left;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 7px;
    font-size: 14px;
    font-weight: 600;
  }
  .rank {
    width: 17px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 11px;
    line-height: 17px;
    text-align: center;
  }
  .praised .rank {
    background: var(--good);
  }
  .mark {
    display: flex;
  }
  .turn {
    flex: 1;
  }
  .loss {
    color: var(--danger);
  }
</style>
