<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Upload from '@lucide/svelte/icons/upload';
  import { LONGEST_TEXT } from '../../src-worker/rules/headers.ts';
  import { say } from '../app/language.ts';
  import { runMenuCommand } from '../app/menu.svelte.ts';
  import { campaignWords } from '../campaign/words.ts';
  import { fronts } from '../games/registry.ts';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import TextField from '../ui/TextField.svelte';
  import CampaignShelf from './CampaignShelf.svelte';
  import SavedGameCard from './SavedGameCard.svelte';
  import { Shelf } from './shelf.svelte.ts';
  import { shellWords } from './words.ts';

  const ALL = 'all';

  const shelf = new Shelf();
  let search = $state('');
  let game = $state(ALL);

  const gameOptions = $derived([
    { value: ALL, label: say(shellWords.allGames) },
    ...fronts.map((front) => ({ value: front.game.id, label: say(front.name) })),
  ]);

  $effect(
    () =>
      void shelf.show({ search, game: game === ALL ? undefined : game, parentId: search ? undefined : null }),
  );
</script>

<Page title={say(shellWords.library)}>
  {#snippet tools()}
    <Segmented
      label={say(shellWords.gameFilter)}
      options={gameOptions}
      value={game}
      onchange={(id) => (game = id)}
    />
    <TextField
      label={say(shellWords.search)}
      placeholder={say(shellWords.search)}
      maxlength={LONGEST_TEXT}
      icon={Search}
      bind:value={search}
    />
    <Button icon={Upload} onclick={() => runMenuCommand('import')}>{say(shellWords.import)}</Button>
  {/snippet}

  <CampaignShelf heading={say(campaignWords.campaigns)} game={game === ALL ? undefined : game} {search} />
  {#if shelf.games?.length === 0}
    <p class="empty muted">{say(search || game !== ALL ? shellWords.noMatches : shellWords.emptyLibrary)}</p>
  {:else}
    <ul role="list">
      {#each shelf.games ?? [] as summary (summary.id)}
        <li><SavedGameCard {summary} onchange={() => shelf.refresh()} /></li>
      {/each}
    </ul>
  {/if}
  {#if shelf.hasMore}
    <p class="more"><Button onclick={() => shelf.showMore()}>{say(shellWords.showMore)}</Button></p>
  {/if}
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
    gap: 16px;
  }
  .empty {
    max-width: 440px;
    margin: 25vh auto 0;
    font-size: 15px;
    text-align: center;
  }
  .more {
    margin-top: 16px;
    text-align: center;
  }
</style>
