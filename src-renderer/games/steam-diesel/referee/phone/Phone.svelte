<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Language } from '#worker/core/phrase.ts';
  import { accountsOf } from '#worker/games/steam-diesel/referee/accounts.ts';
  import { say } from '#renderer/app/language.ts';
  import { settings } from '#renderer/app/settings.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Confirmation from '#renderer/ui/Confirmation.svelte';
  import { confirmation } from '#renderer/ui/confirmation.svelte.ts';
  import { words } from '../words.ts';
  import Counter from './Counter.svelte';
  import { KeptGame } from './kept-game.svelte.ts';
  import NewGame from './NewGame.svelte';
  import { CARRIED_ID } from './page-file.ts';
  import { recall, remember } from './preferences.ts';
  import { gameIn, type TableGame } from './stored-text.ts';
  import Trouble from './Trouble.svelte';
  import { phoneWords } from './words.ts';

  /** A longer name is set smaller, so that the header keeps its height from turn to turn. */
  const LONG_NAME = 20;
  const OTHER_LANGUAGE = {
    en: { language: 'ru', name: 'Русский' },
    ru: { language: 'en', name: 'English' },
  } as const;

  const kept = new KeptGame(() => localStorage);
  const carriedText = document.getElementById(CARRIED_ID)?.textContent;
  const carried = carriedText ? gameIn(carriedText) : null;
  const offer = carried && 'book' in carried ? String(carried.createdAt) : null;
  /** A game from the desk is put forward once, even if another is under way. */
  let isStarting = $state(offer !== null && offer !== recall('offered'));
  const standing = $derived(
    kept.game && !isStarting ? { ledger: kept.game.book, accounts: accountsOf(kept.game.book) } : null,
  );
  const other = $derived(OTHER_LANGUAGE[settings.current.language]);

  function speak(language: Language): void {
    settings.current = { ...settings.current, language };
    document.documentElement.lang = language;
    document.title = say(words.counter);
  }

  function switchLanguage(): void {
    remember('language', other.language);
    speak(other.language);
  }

  function showGame(): void {
    if (offer) remember('offered', offer);
    isStarting = false;
  }

  function mayReplace({ title, book }: TableGame): Promise<boolean> {
    return confirmation.ask({
      title: say(phoneWords.replace),
      text: say(phoneWords.replaceText, { title, turn: accountsOf(book).turn }),
      confirm: say(phoneWords.replaceIt),
      dangerous: true,
    });
  }

  async function start(game: TableGame): Promise<void> {
    kept.follow();
    if (kept.game && !(await mayReplace(kept.game))) return;
    kept.start(game);
    showGame();
  }

  /** A question that is open was about the game as it stood before. */
  function follow(): void {
    if (kept.follow()) confirmation.answer(false);
  }

  const preferred = [recall('language'), ...navigator.languages].find((tag) => /^(en|ru)\b/.test(tag ?? ''));
  speak(preferred?.startsWith('ru') ? 'ru' : 'en');
</script>

<!-- A tab that a phone has put to sleep hears nothing of the storage, so it also looks on waking. -->
<svelte:window onstorage={follow} onbeforeunload={(event) => kept.hasUnsaved && event.preventDefault()} />
<svelte:document onvisibilitychange={follow} />

<header>
  {#if standing}
    {const { turn, actor } = $derived(standing.accounts)}
    {const name = $derived(standing.ledger.names[actor])}
    <h1 class={{ long: name.length > LONG_NAME }} aria-live="polite" data-testid="ledger-turn">
      {say(words.turnOf, { turn, name })}
    </h1>
    <Button kind="quiet" icon={Plus} label={say(phoneWords.newGame)} onclick={() => (isStarting = true)} />
  {:else}
    {#if kept.game}
      <Button kind="quiet" icon={ArrowLeft} label={say(phoneWords.backToGame)} onclick={showGame} />
    {/if}
    <h1>{say(kept.game ? phoneWords.newGame : words.counter)}</h1>
  {/if}
  <Button kind="quiet" lang={other.language} label={other.name} onclick={switchLanguage}>
    {other.language.toUpperCase()}
  </Button>
</header>
<main>
  <Trouble {kept} />
  {#if standing}
    <Counter {...standing} onchange={(update) => kept.change(update)} />
  {:else}
    <NewGame {carried} onstart={start} />
  {/if}
</main>
<Confirmation />

<style>
  header {
    display: flex;
    align-items: center;
    margin-bottom: -4px;
  }
  h1 {
    flex: 1;
    padding-left: 4px;
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 12px;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
  }
</style>
