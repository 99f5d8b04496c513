<script lang="ts">
  import { accountsOf } from '#worker/games/steam-diesel/referee/accounts.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Setup from '../Setup.svelte';
  import { words } from '../words.ts';
  import { CREDITS_ID } from './page-file.ts';
  import type { gameIn, TableGame } from './stored-text.ts';
  import { phoneWords } from './words.ts';

  interface Props {
    /** The game that the desk saved in this page. */
    carried: ReturnType<typeof gameIn> | null;
    onstart: (game: TableGame) => void;
  }

  const { carried, onstart }: Props = $props();
  const credits = document.getElementById(CREDITS_ID)?.textContent;
</script>

<div>
  {#if carried}
    <section class="card">
      <h2 class="caption">{say(phoneWords.carried)}</h2>
      {#if 'unreadable' in carried}
        <p>{tell(carried.unreadable)}</p>
      {:else}
        {const { turn, actor } = $derived(accountsOf(carried.book))}
        <p>
          <strong>{carried.title}</strong><br />
          {say(words.turnOf, { turn, name: carried.book.names[actor] })}
        </p>
        <Button kind="primary" size="large" onclick={() => onstart(carried)}>
          {say(phoneWords.carryOn)}
        </Button>
      {/if}
    </section>
  {/if}
  <Setup oncreate={(book, title) => onstart({ key: 'phone', title, createdAt: Date.now(), book })} />
  <details class="muted">
    <summary>{say(phoneWords.credits)}</summary>
    <p class="passage" lang="en">{credits}</p>
  </details>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    overflow-y: auto;
  }
  section {
    display: grid;
    gap: 8px;
    padding: 14px;
    border-color: var(--accent);
    overflow-wrap: anywhere;
  }
  details {
    padding: 0 14px;
    font-size: 12px;
  }
  summary {
    line-height: var(--target);
    cursor: pointer;
  }
  .passage {
    user-select: text;
  }
</style>
