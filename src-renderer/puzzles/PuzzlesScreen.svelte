<script lang="ts">
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { gameUis } from '#renderer/games/registry.ts';
  import Page from '#renderer/ui/Page.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import { loadPuzzles, type ListedPuzzle } from './collection.ts';
  import DailyCard from './DailyCard.svelte';
  import { loadReviewedGames, type ReviewedGame } from './own-mistakes.ts';
  import OwnMistakes from './OwnMistakes.svelte';
  import { loadProgress, type PuzzleProgress } from './progress.ts';
  import PuzzleList from './PuzzleList.svelte';
  import { puzzleWords as words } from './words.ts';

  const { path }: { path: readonly string[] } = $props();
  const uis = gameUis.filter((ui) => ui.puzzles);
  let gameId = $derived((uis.find(({ game }) => game.id === path[0]) ?? uis[0]).game.id);

  let puzzles: readonly ListedPuzzle[] = $state.raw([]);
  let progress: PuzzleProgress = $state.raw({ solved: new Set(), days: new Set() });
  let reviewed: readonly ReviewedGame[] = $state.raw([]);
  void attempt(async () => (puzzles = await loadPuzzles()));
  void attempt(async () => ([progress, reviewed] = await Promise.all([loadProgress(), loadReviewedGames()])));
</script>

<Page title={say(words.puzzles)}>
  {#if puzzles.length > 0}
    <div class="columns">
      <div class="side">
        <DailyCard {puzzles} days={progress.days} />
        <OwnMistakes games={reviewed} solved={progress.solved} />
      </div>
      <section class="card" data-game={gameId}>
        <Segmented
          label={say(words.game)}
          options={uis.map(({ game, name }) => ({ value: game.id, label: say(name) }))}
          value={gameId}
          onchange={(id) => (gameId = id)}
        />
        {#key gameId}
          <PuzzleList puzzles={puzzles.filter(({ ui }) => ui.game.id === gameId)} solved={progress.solved} />
        {/key}
      </section>
    </div>
  {/if}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: 340px minmax(0, 900px);
    align-items: start;
    justify-content: center;
    gap: 16px;
    margin-top: 4px;
  }
  .side,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }
  section {
    padding: 18px 20px 20px;
  }
</style>
