<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import Settings from '@lucide/svelte/icons/settings';
  import type { GameSummary } from '../../src-main/bridge.ts';
  import { ask } from '../app/bridge.ts';
  import { attempt } from '../app/faults.ts';
  import { say } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import { common } from '../app/words.ts';
  import { fronts } from '../games/registry.ts';
  import { coachWords } from '../play/coach/words.ts';
  import Button from '../ui/Button.svelte';
  import ContinueCard from './ContinueCard.svelte';
  import GameCard from './GameCard.svelte';
  import { shellWords } from './words.ts';

  /** Enough to look past a few damaged games. */
  const CANDIDATES = 5;

  /** Undefined while it is being looked for. */
  let latest: GameSummary | null | undefined = $state.raw();

  void attempt(async () => {
    const { games } = await ask('listGames', { finished: false, offset: 0, limit: CANDIDATES });
    latest = games.find((game) => !game.damaged) ?? null;
  });
</script>

<div class="home">
  <header>
    <div>
      <h1>{say(common.appName)}</h1>
      <p class="muted">{say(shellWords.motto)}</p>
    </div>
    <nav>
      <Button kind="quiet" icon={ClipboardList} data-testid="open-desk" onclick={() => router.go('desk')}>
        {say(shellWords.desk)}
      </Button>
      <Button kind="quiet" icon={LibraryBig} onclick={() => router.go('library')}>
        {say(shellWords.library)}
      </Button>
      <Button kind="quiet" icon={ChartColumn} onclick={() => router.go('record')}>
        {say(coachWords.record)}
      </Button>
      <Button kind="quiet" icon={Settings} onclick={() => router.go('settings')}>
        {say(shellWords.settings)}
      </Button>
    </nav>
  </header>
  <main>
    <div class="lead">
      {#if latest}
        <ContinueCard summary={latest} />
      {:else if latest === null}
        <div class="welcome">
          <h2>{say(shellWords.welcome)}</h2>
          <p class="muted">{say(shellWords.welcomeText)}</p>
        </div>
      {/if}
    </div>
    <div class="games">
      {#each fronts as front (front.game.id)}<GameCard {front} />{/each}
    </div>
  </main>
</div>

<style>
  .home {
    display: grid;
    grid-template: auto minmax(0, 760px) / minmax(0, 1560px);
    place-content: center;
    gap: 18px;
    height: 100vh;
    padding: 22px 32px 28px;
    background: radial-gradient(ellipse at 50% -20%, light-dark(#fffaf0, #2a2a2b), transparent 60%);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h1 {
    color: var(--accent);
    font-size: 42px;
  }
  nav {
    display: flex;
    gap: 4px;
  }
  main {
    display: grid;
    grid-template: 122px minmax(0, 1fr) / minmax(0, 1fr);
    gap: 18px;
  }
  .lead {
    display: grid;
  }
  .welcome {
    display: grid;
    place-content: center;
    gap: 4px;
    border-block: 1px solid var(--line);
    text-align: center;
  }
  h2 {
    font-size: 28px;
  }
  .games {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 18px;
  }
</style>
