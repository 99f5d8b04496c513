<script lang="ts">
  import type { Level } from '#worker/protocol/levels.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { nextOpponent } from '#renderer/players/next-opponent.ts';
  import { ratingSteps } from '#renderer/players/ratings.ts';
  import type { Result } from '#renderer/players/results.ts';
  import { roster } from '#renderer/players/roster.svelte.ts';
  import RunningScore from '#renderer/players/RunningScore.svelte';
  import { playerWords, unratedWords } from '#renderer/players/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { resultDocuments, whyUnrated } from '../coach/results.ts';
  import { coachWords } from '../coach/words.ts';
  import { seatWords } from '../seats.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';

  /** What a finished game of free play means for its players: the running score, the ratings and the next level. */
  interface Props {
    session: GameSession;
    results: readonly Result[];
    onplay: (level: Level) => void;
  }

  const { session, results, onplay }: Props = $props();
  const { ui, stored, game } = $derived(session);
  const players = $derived(stored.people.flatMap((seat) => roster.playerAt(stored.seats, seat) ?? []));
  const changes = $derived(
    players.flatMap((player) => {
      const steps = ratingSteps(results, game.id, player.key);
      const step = steps.find(({ result }) => result.key === String(stored.saver.id));
      if (!step) return [];
      const [before, after] = [step.before, step.after].map(({ rating }) => Math.round(rating));
      return [{ player, after, gain: after - before }];
    }),
  );
  const why = $derived(players.length > 0 && changes.length === 0 ? whyUnrated(ui, stored) : null);
  const next = $derived(
    players.length === 1 && resultDocuments(ui, stored).length > 0
      ? nextOpponent(results, game.id, players[0].key)
      : null,
  );
</script>

{#if players.length > 1 || changes.length > 0}
  <div class="standing">
    {#if players.length > 1}<div class="score">
        <RunningScore {results} gameId={game.id} pair={players} />
      </div>{/if}
    {#each changes as { player, after, gain } (player.key)}
      <p data-testid="rating-change">
        <span class="muted">
          {players.length > 1
            ? say(playerWords.ratingOf, { name: roster.labelOf(player) })
            : say(playerWords.rating)}
        </span>
        <b>{after}</b>
        <span class={gain < 0 ? 'fall' : 'rise'}>{gain < 0 ? '−' : '+'}{Math.abs(gain)}</span>
      </p>
    {/each}
  </div>
{/if}
{#if why}<p class="muted unrated" data-testid="unrated">{say(unratedWords[why])}</p>{/if}
{#if next?.advice}
  <div class="advice">
    <p data-testid="advice">{tell(next.advice)}</p>
    <Button size="small" data-testid="take-advice" onclick={() => onplay(next.level)}>
      {say(coachWords.playLevel, { level: seatWords[next.level] })}
    </Button>
  </div>
{/if}

<style>
  .standing {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 28px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .score {
    width: 100%;
    font-size: 17px;
  }
  .rise {
    color: var(--good);
  }
  .fall {
    color: var(--danger);
  }
  .unrated {
    font-size: 13px;
  }
  .advice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    color: var(--hint);
  }
</style>
