<script lang="ts">
  import type { Mission } from '#worker/campaign/missions.ts';
  import type { Company } from '#worker/games/steam-diesel/campaign/company.ts';
  import { distinguishedIn, nameOf } from '#worker/games/steam-diesel/campaign/roll.ts';
  import { say } from '#renderer/app/language.ts';
  import Token from '../art/Token.svelte';
  import { campWords as words, namesOf } from './words.ts';

  const { mission, after, won }: { mission: Mission; after: Company; won: boolean } = $props();
  const best = $derived(distinguishedIn(after.roll, mission.id));
  const lost = $derived(after.roll.filter(({ lostAt }) => lostAt === mission.id));
  /** A battle that was settled before the company kept a roll left no record of who was lost. */
  const isRecorded = $derived(after.roll.some(({ joined, battles }) => joined !== null || battles > 1));
</script>

{#if won ? isRecorded : after.veterans.length > 0}
  <section data-testid="company-report">
    {#if !won}
      <p>{say(words.fallsBack)}</p>
    {:else}
      {#if best.length > 0}
        <h3>{say(words.distinguished)}</h3>
        <ul role="list">
          {#each best as vehicle (vehicle)}
            <li>
              <Token id={vehicle.type} seat={mission.seat} size={24} />
              <b class="truncated">{say(nameOf(vehicle))}</b>
              <span>{say(words.lately, { count: vehicle.lately })}</span>
            </li>
          {/each}
        </ul>
      {/if}
      <p class="muted passage">
        {lost.length > 0 ? say(words.lostNow, { names: namesOf(lost) }) : say(words.noneLost)}
      </p>
    {/if}
  </section>
{/if}

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  section {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 12px;
  }
  h3 {
    color: var(--accent);
    font-size: 14px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  b {
    flex: 1;
    font: 700 15px var(--font-display);
  }
</style>
