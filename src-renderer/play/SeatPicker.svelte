<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import type { SeatHolder } from '#worker/protocol/bridge.ts';
  import type { Player } from '#worker/protocol/players.ts';
  import { say } from '#renderer/app/language.ts';
  import PlayerChoice from '#renderer/players/PlayerChoice.svelte';
  import { roster } from '#renderer/players/roster.svelte.ts';
  import { usualName } from '#renderer/players/side-names.ts';
  import { playerWords } from '#renderer/players/words.ts';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import type { GameUi } from './game-ui.ts';
  import LevelPicker from './LevelPicker.svelte';
  import SeatName from './SeatName.svelte';
  import { COMPUTER, peopleIn, seatWords } from './seats.ts';

  const SECONDS = [0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60];

  let { ui, seats = $bindable() }: { ui: GameUi; seats: readonly SeatHolder[] } = $props();

  const seatNames = $derived(ui.seatNames.map(usualName));

  /** Until somebody has a name, the first person at the table is taken for the first player. */
  const firstPlace = $derived(seats.findIndex((holder) => holder.kind === 'person' && !holder.guest));

  function playerAt(seat: Seat): Player | undefined {
    return roster.isAnonymous && seat === firstPlace ? roster.first : roster.playerAt(seats, seat);
  }

  /** A seat that names nobody would change hands with the number of people, so it is first told whose it is. */
  function spelledOut(): SeatHolder[] {
    return seats.map((holder, seat) =>
      holder.kind === 'person' && holder.guest === undefined ? roster.seatOf(playerAt(seat)) : holder,
    );
  }

  function set(seat: Seat, holder: SeatHolder): void {
    seats = spelledOut().with(seat, holder);
  }

  /** A player who is chosen from the other seat changes places with this one's. */
  function seatPlayer(seat: Seat, player: Player | undefined, wasAnonymous: boolean): void {
    const before = spelledOut();
    if (wasAnonymous && firstPlace >= 0) before[firstPlace] = roster.seatOf(roster.first);
    const from = before.findIndex((_, other) => player && roster.playerAt(before, other)?.key === player.key);
    seats = (from < 0 ? before : before.with(from, before[seat])).with(seat, roster.seatOf(player));
  }

  /** A seat that is given to the computer starts at the level of the last one that it held. */
  let lastComputer = COMPUTER;

  function setKind(seat: Seat, kind: SeatHolder['kind']): void {
    lastComputer = seats.find((holder) => holder.kind === 'computer') ?? lastComputer;
    const next = roster.nextAfter(peopleIn(seats).map(playerAt));
    set(seat, kind === 'person' ? roster.seatOf(next) : lastComputer);
  }

  function options<Value extends keyof typeof seatWords>(
    ...values: Value[]
  ): { value: Value; label: string }[] {
    return values.map((value) => ({ value, label: say(seatWords[value]) }));
  }
</script>

{#each seats as holder, seat (seat)}
  <div class="seat" role="group" aria-label={say(seatNames[seat])} data-testid="seat-{seat}">
    <SeatName ui={{ SeatMark: ui.SeatMark, seatNames }} {seat} />
    <Segmented
      label={say(seatNames[seat])}
      options={options('person', 'computer')}
      value={holder.kind}
      onchange={(kind) => setKind(seat, kind)}
    />
    {#if holder.kind === 'person'}
      <PlayerChoice
        label={say(playerWords.whoPlays, { side: seatNames[seat] })}
        player={playerAt(seat)}
        guest={holder.guest || say(playerWords.guest)}
        onchange={(player, wasAnonymous) => seatPlayer(seat, player, wasAnonymous)}
      />
    {:else}
      <LevelPicker
        gameId={ui.game.id}
        level={holder.level}
        onchange={(level) => set(seat, { ...holder, level })}
      />
      {#if holder.level === 'custom'}
        {const time = $derived(say(seatWords.seconds, { seconds: holder.seconds }))}
        <div class="time">
          <Slider
            label={say(seatWords.time)}
            valueText={time}
            min={0}
            max={SECONDS.length - 1}
            value={SECONDS.findLastIndex((seconds) => seconds <= holder.seconds)}
            onchange={(index) => set(seat, { ...holder, seconds: SECONDS[index] })}
          />
          <span class="muted">{time}</span>
        </div>
      {/if}
      <div class="engine">
        <span class="muted" aria-hidden="true">{say(seatWords.engine)}</span>
        <Segmented
          label={say(seatWords.engine)}
          options={options('best', 'mcts', 'minimax')}
          value={holder.engine}
          onchange={(engine) => set(seat, { ...holder, engine })}
        />
      </div>
    {/if}
  </div>
{/each}
{#if seats.some(({ kind }) => kind === 'computer')}
  <p class="muted engines">{say(seatWords.engines)}</p>
{/if}

<style>
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .engine {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 8px;
    padding-left: 4px;
    font-size: 12px;
  }
  .engine :global(.segmented button) {
    padding: 0 5px;
  }
  .engines {
    padding: 0 4px;
    font-size: 12px;
  }
  .time {
    display: grid;
    grid-template-columns: 1fr 92px;
    align-items: center;
    padding-left: 8px;
    font-size: 13px;
    text-align: right;
  }
</style>
