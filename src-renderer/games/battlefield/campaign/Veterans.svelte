<script lang="ts">
  import type { Story } from '#worker/campaign/missions.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import type { FallenSquad, NamedSquad } from '#worker/games/battlefield/campaign/roll.ts';
  import { nameOf } from '#worker/games/battlefield/campaign/squad-names.ts';
  import type { Warband } from '#worker/games/battlefield/campaign/warband.ts';
  import { TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
  import { say } from '#renderer/app/language.ts';
  import { TROOP_ICONS } from '../art/icons.ts';
  import { describeFate, describeJoining, serviceWords as words } from './service-words.ts';

  const { company, story }: { company: Warband; story: Story } = $props();
  const FIGURES = ['battles', 'victories', 'felled', 'lost'] as const;
  const living = $derived(company.squads.toSorted((one, other) => other.service.felled - one.service.felled));
</script>

{#snippet table(title: Phrase, squads: readonly (NamedSquad | FallenSquad)[])}
  <table aria-label={say(title)}>
    <thead>
      <tr>
        <th class="caption">{say(title)}</th>
        {#each FIGURES as figure (figure)}<th class="figure muted">{say(words[figure])}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each squads as squad (squad)}
        {const Device = $derived(TROOP_ICONS[squad.type])}
        {const end = $derived(
          'fate' in squad ? describeFate(squad, story) : say(words.men, { men: squad.men }),
        )}
        <tr>
          <th scope="row">
            <div class={['squad', 'fate' in squad && 'gone']}>
              <Device aria-hidden="true" />
              <b class="passage">{say(nameOf(squad))}</b>
              <span class="muted">
                {[say(TROOP_NAMES[squad.type]), describeJoining(squad.service, story), end]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </div>
          </th>
          {#each FIGURES as figure (figure)}<td class="figure">{squad.service[figure]}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/snippet}

<section data-testid="veterans">
  <h3>{say(words.roll)}</h3>
  {#if living.length > 0}{@render table(words.cameHome, living)}{/if}
  {#if company.fallen.length > 0}{@render table(words.fallen, company.fallen)}{/if}
  {#if company.unlisted > 0}<p class="muted">{say(words.unlisted, { count: company.unlisted })}</p>{/if}
</section>

<style>
  section {
    display: grid;
    gap: 12px;
  }
  h3 {
    font: 700 24px var(--font-display);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 5px 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  .figure {
    width: 68px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  th.figure,
  span {
    font-size: 12px;
    font-weight: 400;
  }
  .squad {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 12px;
  }
  .squad :global(svg) {
    grid-row: span 2;
    color: var(--accent);
    font-size: 24px;
  }
  .gone :global(svg) {
    color: var(--muted);
  }
  b {
    font-weight: 600;
  }
</style>
