<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import { loadResults, runningScore, writeScore } from '#renderer/players/results.ts';
  import { roster } from '#renderer/players/roster.svelte.ts';
  import { playerWords } from '#renderer/players/words.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { handicapIn } from './handicap.ts';
  import { termsWords } from './words.ts';

  /** Under a game's title: its two players' running score, and its handicap. */
  const { session }: { session: GameSession } = $props();
  const { stored } = $derived(session);
  const pair = $derived(stored.people.flatMap((seat) => roster.playerAt(stored.seats, seat) ?? []));
  const isOver = $derived(session.flow.isSettled && session.match.outcome !== null);
  const handicap = $derived(handicapIn(stored.saved.extras));
  let points: readonly number[] = $state.raw([]);

  async function count(keys: readonly string[]): Promise<void> {
    points = keys.length > 1 ? runningScore(await loadResults().catch(() => []), session.game.id, keys) : [];
  }

  $effect(() => {
    void isOver;
    void count(pair.map(({ key }) => key));
  });
</script>

{#if pair.length > 1 && points.some(Boolean)}
  {const [one, other] = $derived(pair.map((player) => roster.labelOf(player)))}
  <p data-testid="series" title={say(playerWords.scoreOf, { one, other })}>
    <span class="spoken-only">{say(playerWords.scoreOf, { one, other })}</span>
    <b style:color="var(--seat-0)">{writeScore(points[0])}</b> :
    <b style:color="var(--seat-1)">{writeScore(points[1])}</b>
  </p>
{/if}
{#if handicap}
  {const note = $derived(say(termsWords.handicapFor, { side: session.ui.seatNames[handicap.seat] }))}
  <p data-testid="handicap" title={note} style:color="var(--seat-{handicap.seat})">
    <span aria-hidden="true">{say(termsWords.handicap)}</span>
    <span class="spoken-only">{note}</span>
  </p>
{/if}
