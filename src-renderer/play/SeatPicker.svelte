<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import type { SeatHolder } from '#worker/protocol/bridge.ts';
  import { say } from '#renderer/app/language.ts';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import type { GameUi } from './game-ui.ts';
  import LevelPicker from './LevelPicker.svelte';
  import SeatName from './SeatName.svelte';
  import { COMPUTER, PERSON, seatWords } from './seats.ts';

  const SECONDS = [0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60];

  let { ui, seats = $bindable() }: { ui: GameUi; seats: readonly SeatHolder[] } = $props();

  function set(seat: Seat, holder: SeatHolder): void {
    seats = seats.with(seat, holder);
  }

  /** A seat that is given to the computer starts at the level of the last one that it held. */
  let lastComputer = COMPUTER;

  function setKind(seat: Seat, kind: SeatHolder['kind']): void {
    lastComputer = seats.find((holder) => holder.kind === 'computer') ?? lastComputer;
    set(seat, kind === 'person' ? PERSON : lastComputer);
  }

  function options<Value extends keyof typeof seatWords>(
    ...values: Value[]
  ): { value: Value; label: string }[] {
    return values.map((value) => ({ value, label: say(seatWords[value]) }));
  }
</script>

{#each seats as holder, seat (seat)}
  <div class="seat" role="group" aria-label={say(ui.seatNames[seat])} data-testid="seat-{seat}">
    <SeatName {ui} {seat} />
    <Segmented
      label={say(ui.seatNames[seat])}
      options={options('person', 'computer')}
      value={holder.kind}
      onchange={(kind) => setKind(seat, kind)}
    />
    {#if holder.kind === 'computer'}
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
