<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Hammer from '@lucide/svelte/icons/hammer';
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Settings from '@lucide/svelte/icons/settings';
  import User from '@lucide/svelte/icons/user';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import UnderWay from '#renderer/desk/UnderWay.svelte';
  import { gameUis } from '#renderer/games/registry.ts';
  import { coachWords } from '#renderer/play/coach/words.ts';
  import { roster } from '#renderer/players/roster.svelte.ts';
  import { puzzleWords } from '#renderer/puzzles/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { workshopWords } from '#renderer/workshop/words.ts';
  import { shellWords } from '../words.ts';
  import GameCard from './GameCard.svelte';
  import Latest from './Latest.svelte';
</script>

<div class="home">
  <header>
    <div>
      <h1>{say(common.appName)}</h1>
      <p class="muted">{say(shellWords.motto)}</p>
    </div>
    <nav>
      <Button kind="quiet" icon={Puzzle} data-testid="open-puzzles" onclick={() => router.go('puzzles')}>
        {say(puzzleWords.puzzles)}
      </Button>
      <Button kind="quiet" icon={Hammer} data-testid="open-workshop" onclick={() => router.go('workshop')}>
        {say(workshopWords.workshop)}
      </Button>
      <Button kind="quiet" icon={ClipboardList} data-testid="open-desk" onclick={() => router.go('desk')}>
        {say(shellWords.desk)}
      </Button>
      <Button kind="quiet" icon={LibraryBig} onclick={() => router.go('library')}>
        {say(shellWords.library)}
      </Button>
      <Button
        kind="quiet"
        icon={roster.isAnonymous ? ChartColumn : User}
        title={roster.isAnonymous ? undefined : say(coachWords.record)}
        data-testid="open-record"
        onclick={() => router.go('record')}
      >
        {#if roster.isAnonymous}
          {say(coachWords.record)}
        {:else}
          <span class="name truncated">{roster.labelOf(roster.current)}</span>
        {/if}
      </Button>
      <Button
        kind="quiet"
        icon={Settings}
        label={say(shellWords.settings)}
        onclick={() => router.go('settings')}
      />
    </nav>
  </header>
  <main>
    <div class="lead">
      <div><Latest /></div>
      <UnderWay />
    </div>
    <div class="games">
      {#each gameUis as ui (ui.game.id)}<GameCard {ui} />{/each}
    </div>
  </main>
</div>

<style>
  .home {
    display: grid;
    grid-template: auto auto / minmax(0, 1400px);
    place-content: center;
    gap: 18px;
    height: var(--page-height, 100vh);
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
  .name {
    max-width: 110px;
  }
  main {
    display: grid;
    grid-template: 122px auto / minmax(0, 1fr);
    gap: 18px;
  }
  .lead {
    display: flex;
    gap: 18px;
  }
  .lead > div {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .games {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 18px;
  }
</style>
