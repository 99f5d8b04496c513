<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { LEVEL_NAMES } from '#worker/protocol/levels.ts';
  import type { Player } from '#worker/protocol/players.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { coachWords } from '#renderer/play/coach/words.ts';
  import type { GameUi } from '#renderer/play/game-ui.ts';
  import { SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
  import { startDraft } from '#renderer/play/start.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { nextOpponent } from '../next-opponent.ts';
  import { ratingSteps } from '../ratings.ts';
  import { recurringMistakes, type Reviewed } from '../recurring-mistakes.ts';
  import { ladderResults, type Result } from '../results.ts';
  import { roster } from '../roster.svelte.ts';
  import RunningScore from '../RunningScore.svelte';
  import { playerWords as words } from '../words.ts';
  import LevelTable from './LevelTable.svelte';
  import RatingGraph from './RatingGraph.svelte';

  const LISTED_MISTAKES = 3;

  interface Props {
    ui: GameUi;
    player: Player;
    /** Everybody's. */
    results: readonly Result[];
    reviewed: readonly Reviewed[];
  }

  const { ui, player, results, reviewed }: Props = $props();
  const { id } = $derived(ui.game);
  const steps = $derived(ratingSteps(results, id, player.key));
  const latest = $derived(steps.at(-1)?.after);
  const { level, advice } = $derived(nextOpponent(results, id, player.key));
  const mistakes = $derived(
    recurringMistakes(reviewed, id, player)
      .flatMap((mistake) => {
        const name = ui.puzzles?.ideas[mistake.idea];
        return name ? [{ ...mistake, name }] : [];
      })
      .slice(0, LISTED_MISTAKES),
  );
</script>

<section class="card" data-game={id} data-testid="record-{id}">
  <header>
    <h2>{say(ui.name)}</h2>
    {#if latest}
      <p>
        <span class="spoken-only">{say(words.rating)}</span>
        <b data-testid="rating">{latest.rating.toFixed()}</b>
        <span class="muted" title={say(words.uncertainty)}>±{(2 * latest.rd).toFixed()}</span>
      </p>
    {/if}
  </header>
  {#if latest}<RatingGraph gameId={id} {steps} />{:else}<p class="muted empty">{say(words.noRating)}</p>{/if}
  <LevelTable results={ladderResults(results, id, player.key)} />
  <div class="part">
    <h3 class="caption">{say(ui.headersOf ? words.nextSetUp : words.nextOpponent)}</h3>
    <Button
      icon={Play}
      data-testid="next-opponent"
      onclick={() => attempt(() => startDraft(ui, new SetupDraft(ui, level)))}
    >
      {say(coachWords.playLevel, { level: LEVEL_NAMES[level] })}
    </Button>
    {#if advice}<p class="advice">{tell(advice)}</p>{/if}
  </div>
  <div class="part">
    <h3 class="caption">{say(words.recurring)}</h3>
    {#each mistakes as { idea, name, games, latest } (idea)}
      <button
        type="button"
        class="mistake"
        data-testid="recurring-mistake"
        title={say(words.practise)}
        onclick={() => router.go('practice', latest.id, latest.number)}
      >
        <span>{say(name)}</span>
        <span class="muted count">{say(words.inGames, { games })}</span>
      </button>
    {:else}
      <p class="muted">{say(words.noneRecur)}</p>
    {/each}
  </div>
  <div class="part rivals">
    <h3 class="caption">{say(words.runningScore)}</h3>
    {#each roster.all.filter(({ key }) => key !== player.key) as rival (rival.key)}
      <RunningScore {results} gameId={id} pair={[player, rival]} />
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    padding: 12px 14px 14px;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 6px;
    font-size: 11px;
    white-space: nowrap;
  }
  h2 {
    color: var(--accent);
    font-size: 22px;
  }
  b {
    font: 700 22px / 1.15 var(--font-display);
  }
  .empty {
    display: grid;
    place-content: center;
    aspect-ratio: 270 / 96;
    padding: 0 24px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 13px;
    text-align: center;
  }
  .part {
    display: grid;
    gap: 4px;
    font-size: 13px;
  }
  .rivals:not(:has(:global(p))) {
    display: none;
  }
  .advice {
    color: var(--hint);
  }
  .mistake {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    text-align: left;
  }
  .mistake:hover {
    color: var(--accent);
  }
  .count {
    white-space: nowrap;
  }
</style>
