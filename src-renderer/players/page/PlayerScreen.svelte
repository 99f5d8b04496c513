<script lang="ts">
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { gameUis } from '#renderer/games/registry.ts';
  import { coachWords } from '#renderer/play/coach/words.ts';
  import Page from '#renderer/ui/Page.svelte';
  import { loadReviewed, type Reviewed } from '../recurring-mistakes.ts';
  import { loadResults, type Result } from '../results.ts';
  import { roster } from '../roster.svelte.ts';
  import { playerWords } from '../words.ts';
  import GameStanding from './GameStanding.svelte';
  import PlayerBar from './PlayerBar.svelte';

  let results: readonly Result[] | null = $state.raw(null);
  let reviewed: readonly Reviewed[] = $state.raw([]);

  $effect(() => {
    // A result's owner follows from the list of players.
    void roster.all;
    void attempt(async () => ([results, reviewed] = await Promise.all([loadResults(), loadReviewed()])));
  });
</script>

<Page title={say(coachWords.record)}>
  <div class="column">
    <PlayerBar />
    {#if results}
      <div class="games">
        {#each gameUis as ui (ui.game.id)}<GameStanding
            {ui}
            player={roster.current}
            {results}
            {reviewed}
          />{/each}
      </div>
    {/if}
    <p class="muted note">{say(playerWords.whatCounts)}</p>
  </div>
</Page>

<style>
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1600px);
    justify-content: center;
    gap: 8px;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
    gap: 12px;
  }
  .note {
    max-width: 1100px;
    margin: 0 auto;
    font-size: 12px;
    text-align: center;
  }
</style>
