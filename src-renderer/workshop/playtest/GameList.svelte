<script lang="ts">
  import type { ComputerSeat } from '#worker/protocol/bridge.ts';
  import type { TrialResult } from '#worker/protocol/playtest.ts';
  import { parseRecord } from '#worker/records/record.ts';
  import type { WorkshopRules } from '#worker/workshop/definition.ts';
  import { trialOf } from '#worker/workshop/playtest.ts';
  import type { Pair } from '#worker/workshop/report.ts';
  import { reportWords } from '#worker/workshop/words.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { verdictOf } from '#renderer/play/frame/verdict.ts';
  import type { GameUi } from '#renderer/play/game-ui.ts';
  import { COMPUTER } from '#renderer/play/seats.ts';
  import type { Start } from '../play.ts';
  import type { Playtest } from './playtests.svelte.ts';
  import { playtestWords as words } from './words.ts';

  /** A button for each of a playtest's games, marked by who won it. */
  interface Props {
    ui: GameUi;
    workshop: WorkshopRules;
    playtest: Playtest;
    pairs: readonly Pair[];
    onwatch: (game: Start) => void;
  }

  const { ui, workshop, playtest, pairs, onwatch }: Props = $props();
  const seats = $derived(
    trialOf(workshop, playtest.plan, 0).levels.map((level): ComputerSeat => ({ ...COMPUTER, level })),
  );
  const series = $derived(pairs[0].standard ? (['variant', 'standard'] as const) : (['variant'] as const));

  function describe({ outcome, turns }: TrialResult, number: number): string {
    const { endings, campaign } = workshop;
    const verdict = tell(verdictOf(ui, seats, outcome));
    return say(words.game, {
      number,
      verdict,
      turns,
      ending: endings[outcome.cause],
      measure: campaign.measures.turns.words,
    });
  }

  function watch({ record }: TrialResult, number: number): void {
    const title = say(words.gameTitle, { title: playtest.title, number });
    onwatch({ match: parseRecord(record, 0).match, details: { title, seats } });
  }
</script>

{#each series as name (name)}
  <h2 class="caption">{say(words.watch)}{series.length > 1 ? `: ${say(reportWords[name])}` : ''}</h2>
  <ul role="list" data-testid="games-{name}">
    {#each pairs as { index, [name]: result } (index)}
      {#if result}
        {const { winner } = $derived(result.outcome)}
        {const label = $derived(describe(result, index + 1))}
        <li>
          <button type="button" aria-label={label} title={label} onclick={() => watch(result, index + 1)}>
            {#if winner === null}–{:else}<ui.SeatMark seat={winner} />{/if}
          </button>
        </li>
      {/if}
    {/each}
  </ul>
{/each}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 3px;
  }
  button {
    display: grid;
    place-items: center;
    width: 100%;
    height: 26px;
    border-radius: 5px;
    background: var(--sunken);
  }
  button:hover {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
