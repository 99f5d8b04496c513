<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Upload from '@lucide/svelte/icons/upload';
  import { LONGEST_TEXT } from '#worker/core/headers.ts';
  import { titleFits } from '#worker/protocol/title-search.ts';
  import { say } from '#renderer/app/language.ts';
  import { runMenuCommand } from '#renderer/app/menu.svelte.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { campaignWords } from '#renderer/campaign/words.ts';
  import { desks } from '#renderer/desk/registry.ts';
  import VolumeList from '#renderer/desk/VolumeList.svelte';
  import { gameUis } from '#renderer/games/registry.ts';
  import { defaultTitles } from '#renderer/play/titles.ts';
  import Button from '#renderer/ui/Button.svelte';
  import CardList from '#renderer/ui/CardList.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { savesWords } from '../saves-words.ts';
  import { shellWords } from '../words.ts';
  import CampaignShelf from './CampaignShelf.svelte';
  import SavedGameCard from './SavedGameCard.svelte';
  import { Shelf } from './shelf.svelte.ts';

  const ALL = 'all';

  let search = $state('');
  let filter = $state(ALL);
  const game = $derived(filter === ALL ? undefined : filter);
  /** A title that the app gave is stored in one language, and shown in the player's. */
  const titles = $derived(
    gameUis
      .flatMap(defaultTitles)
      .filter((title) => search !== '' && titleFits(say(title), search))
      .flatMap(({ en, ru }) => [en, ru]),
  );
  const shelf = new Shelf(() => ({ search, titles, game, parentId: search ? undefined : null }));
  let campaigns: number | undefined = $state();
  let books: number | undefined = $state();

  const gameOptions = $derived([
    { value: ALL, label: say(shellWords.allGames) },
    ...gameUis.map((ui) => ({ value: ui.game.id, label: say(ui.name) })),
  ]);
</script>

<Page title={say(shellWords.library)}>
  {#snippet tools()}
    <Segmented
      label={say(shellWords.gameFilter)}
      options={gameOptions}
      value={filter}
      onchange={(id) => (filter = id)}
    />
    <TextField
      label={say(shellWords.search)}
      placeholder={say(shellWords.search)}
      maxlength={LONGEST_TEXT}
      icon={Search}
      bind:value={search}
    />
    <Button icon={Upload} onclick={() => runMenuCommand('import')}>{say(shellWords.import)}</Button>
    <Button icon={Trash} label={say(savesWords.recentlyDeleted)} onclick={() => router.go('deleted')} />
  {/snippet}

  <CampaignShelf
    heading={say(campaignWords.campaigns)}
    {game}
    {search}
    oncount={(count) => (campaigns = count)}
  />
  <VolumeList
    heading={say(shellWords.desk)}
    desks={desks.filter((desk) => !game || desk.game === game)}
    {search}
    oncount={(count) => (books = count)}
  />
  {#if shelf.games?.length === 0 && campaigns === 0 && books === 0}
    <p class="empty muted">{say(search || game ? shellWords.noMatches : shellWords.emptyLibrary)}</p>
  {:else if shelf.games?.length}
    <CardList heading={say(shellWords.games)}>
      {#each shelf.games as summary (summary.id)}
        <li><SavedGameCard {summary} /></li>
      {/each}
    </CardList>
  {/if}
  {#if shelf.hasMore}
    <p class="more"><Button onclick={() => shelf.showMore()}>{say(shellWords.showMore)}</Button></p>
  {/if}
</Page>

<style>
  .empty {
    max-width: 440px;
    margin: 25vh auto 0;
    font-size: 15px;
    text-align: center;
  }
  .more {
    text-align: center;
  }
</style>
