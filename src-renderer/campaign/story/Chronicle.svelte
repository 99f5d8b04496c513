<script lang="ts">
  import { chaptersOf } from '#worker/campaign/chronicle.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Stars from '../Stars.svelte';
  import type { SavedCampaign } from '../store.ts';
  import { campaignWords as words } from '../words.ts';
  import Crest from './Crest.svelte';

  const { saved }: { saved: SavedCampaign } = $props();
  const { rules, Veterans } = $derived(saved.campaign);
  const chapters = $derived(chaptersOf(rules, saved.progress));
  const won = $derived(chapters.filter(({ stars }) => stars > 0));
  const totals = $derived({
    battles: saved.progress.battles.length,
    won: won.length,
    stars: won.reduce((sum, { stars }) => sum + stars, 0),
    most: won.reduce((sum, { mission }) => sum + mission.feats.length + 1, 0),
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long text must scroll by keyboard) -->
<section tabindex="0" aria-label={say(words.chronicle)} data-testid="chronicle">
  <header>
    <h2>{say(words.chronicle)}</h2>
    <p class="muted">{say(words.warTotals, totals)}</p>
  </header>
  <ol role="list">
    {#each chapters as { mission, tries, stars, account } (mission.id)}
      {const aftermath = $derived(stars > 0 ? mission.victory : mission.defeat)}
      <li>
        <Crest {mission} size={44} />
        <div class="chapter">
          <div class="heading">
            <h3>{say(mission.name)}</h3>
            {#if mission.enemy}<span class="muted">{say(mission.enemy)}</span>{/if}
            {#if stars > 0}<Stars {stars} most={mission.feats.length + 1} />{/if}
          </div>
          {#if aftermath}<p class="passage prose">{say(aftermath)}</p>{/if}
          <p class="muted">
            {say(
              stars > 0
                ? words.wonAtTry
                : mission === chapters.at(-1)?.mission
                  ? words.runEndedHere
                  : words.neverWon,
              { tries },
            )}
            {#if account}{tell(account)}{/if}
          </p>
        </div>
      </li>
    {/each}
  </ol>
  {#if Veterans}<Veterans company={saved.progress.company} story={rules.story} />{/if}
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 20px;
    height: 100%;
    padding: 22px max(24px, 50% - 380px);
    overflow-y: auto;
    outline-offset: -2px;
  }
  h2 {
    font-size: 30px;
  }
  ol {
    display: grid;
    gap: 18px;
  }
  li {
    display: flex;
    gap: 14px;
  }
  .chapter {
    display: grid;
    flex: 1;
    gap: 3px;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 10px;
    overflow-wrap: anywhere;
  }
  h3 {
    color: var(--accent);
    font: 700 20px var(--font-display);
  }
</style>
