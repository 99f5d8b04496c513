<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import { SPECTATOR } from '#worker/core/game.ts';
  import { parseRecord } from '#worker/records/record.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { ListedPuzzle } from './collection.ts';
  import { dayOf, puzzleOfDay, streakOn, type Day } from './daily.ts';
  import { puzzleWords as words } from './words.ts';

  const { puzzles, days }: { puzzles: readonly ListedPuzzle[]; days: ReadonlySet<Day> } = $props();
  const today = dayOf(new Date());
  const { id, ui, task, record } = $derived(puzzleOfDay(puzzles, today));
  const { match } = $derived(parseRecord(record, 0));
</script>

<section class="card" data-game={ui.game.id} data-testid="daily-puzzle">
  <div class="picture" aria-hidden="true">
    <ui.Thumbnail setup={match.opening.setup} view={match.view(SPECTATOR)} />
  </div>
  <div class="text">
    <h2>{say(words.daily)}</h2>
    <p><strong>{say(ui.name)}.</strong> {days.has(today) ? say(words.solvedToday) : tell(task)}</p>
    <div class="foot">
      <p class="muted" data-testid="streak">
        <Flame size={18} aria-hidden="true" />
        {say(words.streak, { days: streakOn(today, days) })}
      </p>
      {#if !days.has(today)}
        <Button kind="primary" onclick={() => router.go('puzzle', id)}>{say(words.solve)}</Button>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    overflow: hidden;
  }
  .picture {
    position: relative;
    aspect-ratio: 16 / 10;
    background: var(--sunken);
  }
  .picture > :global(*) {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .text {
    display: grid;
    gap: 8px;
    padding: 12px 16px 16px;
  }
  h2 {
    font-size: 22px;
  }
  .foot,
  .foot p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
  }
  .foot p {
    font-size: 13px;
  }
  .foot p :global(svg) {
    flex: none;
    color: var(--accent);
  }
</style>
