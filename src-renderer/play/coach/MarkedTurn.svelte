<script lang="ts">
  import { say, tell } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { getCoach } from './coach.svelte.ts';
  import type { Finding } from './findings.ts';
  import { coachWords } from './words.ts';

  const { session, finding, rank }: { session: GameSession; finding: Finding; rank: number } = $props();
  const coach = getCoach();
  const { seat, turn, start, loss, better } = $derived(finding);
</script>

<li class={{ shown: session.hint === better }} data-testid="marked-turn">
  <button type="button" class="show" onclick={() => coach.showFinding(finding)}>
    <span class="heading">
      <span class="rank">{rank}</span>
      <span
        class="mark"
        style:color="var(--seat-{seat})"
        role="img"
        aria-label={say(session.ui.seatNames[seat])}
      >
        <session.ui.SeatMark {seat} />
      </span>
      <span class="turn">{say(session.ui.turnName, { turn })}</span>
      <span class="loss">{say(coachWords.loss, { loss })}</span>
    </span>
    <span class="muted">{say(coachWords.better, { reason: tell(coach.explain(better, start, seat)) })}</span>
  </button>
  <Button size="small" onclick={() => coach.branch(start, coach.seatsAgainstComputer(seat))}>
    {say(coachWords.tryAgain)}
  </Button>
</li>

<style>
  li {
    display: grid;
    gap: 5px;
    padding: 7px 8px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li:hover,
  .shown {
    border-color: var(--hint);
  }
  .show {
    display: grid;
    gap: 2px;
    font-size: 12.5px;
    line-height: 1.3;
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
