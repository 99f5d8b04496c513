<script lang="ts">
  import { RadioGroup } from 'bits-ui';
  import type { ComputerSeat } from '#worker/protocol/bridge.ts';
  import { LEVELS, SEAT_LEVELS } from '#worker/protocol/levels.ts';
  import { say } from '#renderer/app/language.ts';
  import { describeLevel, ratingOf } from './levels.ts';
  import { seatWords } from './seats.ts';

  interface Props {
    gameId: string;
    level: ComputerSeat['level'];
    onchange: (level: ComputerSeat['level']) => void;
  }

  const { gameId, level, onchange }: Props = $props();
  const id = $props.id();

  function choose(name: string): void {
    const chosen = SEAT_LEVELS.find((candidate) => candidate === name);
    if (chosen) onchange(chosen);
  }
</script>

<RadioGroup.Root
  class="segmented ladder"
  aria-label={say(seatWords.level)}
  aria-describedby={id}
  orientation="horizontal"
  bind:value={() => level, choose}
>
  {#each LEVELS as value, rank (value)}
    <RadioGroup.Item {value} title={describeLevel(value)}>
      {say(seatWords[value])}
      <span class="rungs" aria-hidden="true">
        {#each LEVELS as other, index (other)}<i class={{ reached: index <= rank }}></i>{/each}
      </span>
    </RadioGroup.Item>
  {/each}
  <RadioGroup.Item value="custom">{say(seatWords.custom)}</RadioGroup.Item>
</RadioGroup.Root>
{#if level !== 'custom'}
  {const rating = $derived(ratingOf(gameId, level))}
  <p {id} data-testid="level-note">
    {#if rating !== null}<b title={say(seatWords.ratingNote)}>{say(seatWords.rating, { rating })}</b>{/if}
    {describeLevel(level)}
  </p>
{:else}
  <p {id} class="spoken-only">{say(seatWords.time)}</p>
{/if}

<style>
  :global(.segmented.ladder) {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
  }
  :global(.segmented.ladder button) {
    min-height: 34px;
    padding: 0 4px;
  }
  .rungs {
    display: flex;
    justify-content: center;
    gap: 2px;
    padding-bottom: 3px;
  }
  i {
    width: 5px;
    height: 3px;
    border-radius: 1px;
    background: var(--line);
  }
  .reached {
    background: var(--accent);
  }
  p:not(.spoken-only) {
    min-height: 2lh;
    padding: 0 4px;
    color: var(--muted);
    font-size: 12px;
  }
  b {
    color: var(--text);
    font-weight: 600;
  }
</style>
