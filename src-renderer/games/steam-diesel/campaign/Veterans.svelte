<script lang="ts">
  import type { Story } from '#worker/campaign/missions.ts';
  import type { Company } from '#worker/games/steam-diesel/campaign/company.ts';
  import { isServing, nameOf } from '#worker/games/steam-diesel/campaign/roll.ts';
  import { say } from '#renderer/app/language.ts';
  import Token from '../art/Token.svelte';
  import ServiceRecord from './ServiceRecord.svelte';
  import { campWords as words } from './words.ts';

  const { company, story }: { company: Company; story: Story } = $props();
  const byMerit = $derived(company.roll.toSorted((one, other) => other.destroyed - one.destroyed));
  const parts = $derived(
    [
      { heading: words.cameHome, vehicles: byMerit.filter(isServing) },
      { heading: words.lost, vehicles: company.roll.filter((vehicle) => !isServing(vehicle)) },
    ].filter(({ vehicles }) => vehicles.length > 0),
  );
</script>

{#if parts.length > 0}
  <section data-testid="roll">
    <h3>{say(words.roll)}</h3>
    {#each parts as { heading, vehicles } (heading)}
      <h4 class="caption">{say(heading)}</h4>
      <ul role="list">
        {#each vehicles as vehicle (vehicle)}
          <li class={{ lost: !isServing(vehicle) }}>
            <div class="token"><Token id={vehicle.type} seat={story.missions[0].seat} size={40} /></div>
            <div>
              <p class="name passage">{say(nameOf(vehicle))}</p>
              <ServiceRecord {vehicle} {story} />
            </div>
          </li>
        {/each}
      </ul>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 8px;
  }
  h3 {
    font: 700 24px var(--font-display);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(320px, 1fr));
    gap: 8px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 12px;
  }
  .name {
    color: var(--accent);
    font: 700 17px var(--font-display);
  }
  .lost {
    border-style: dashed;
    background: none;
  }
  .lost .name {
    color: var(--text);
  }
  .lost .token {
    filter: grayscale(1);
  }
</style>
