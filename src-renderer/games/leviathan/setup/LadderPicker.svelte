<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { RadioGroup } from 'bits-ui';
  import { LADDER_SETUPS } from '#worker/games/leviathan/rules/ladder.ts';
  import { LEVELS, type Level } from '#worker/protocol/levels.ts';
  import { say } from '#renderer/app/language.ts';
  import { seatWords } from '#renderer/play/seats.ts';
  import { words } from '../words/words.ts';
  import { keyOf, readBest, type BestResult } from './best-results.ts';

  const { level, onchange }: { level: Level | null; onchange: (level: Level) => void } = $props();

  function choose(name: string): void {
    const chosen = LEVELS.find((candidate) => candidate === name);
    if (chosen) onchange(chosen);
  }

  /** A fault in the saves is reported under the map, once. */
  async function bestOf(rung: Level): Promise<BestResult | null> {
    const key = keyOf(LADDER_SETUPS[rung]);
    return key === null ? null : readBest(key).catch(() => null);
  }
</script>

<RadioGroup.Root
  class="segmented set-ups"
  aria-label={say(words.setups)}
  orientation="horizontal"
  data-testid="set-ups"
  bind:value={() => level ?? '', choose}
>
  {#each LEVELS as rung (rung)}
    <RadioGroup.Item value={rung} data-testid="set-up-level-{rung}">
      {say(seatWords[rung])}
      <small>
        {#await bestOf(rung) then best}
          {#if best}<Trophy size={12} aria-hidden="true" /> {say(words.wonIn, { turns: best.turns })}
          {:else}<span class="muted">{say(words.mapOfSide, { side: LADDER_SETUPS[rung].side })}</span>{/if}
        {/await}
      </small>
    </RadioGroup.Item>
  {/each}
</RadioGroup.Root>

<style>
  :global(.segmented.set-ups button) {
    flex: 1;
    padding: 7px 4px;
    font-size: 14px;
  }
  small {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    height: 1lh;
    color: var(--good);
    font-size: 12px;
  }
</style>
