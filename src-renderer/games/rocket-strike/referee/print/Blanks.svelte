<script lang="ts">
  import { STANDARD_RULES } from '#worker/games/rocket-strike/rules/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import SideName from '#renderer/desk/SideName.svelte';
  import Paper from '#renderer/games/rocket-strike/board/grid/Paper.svelte';
  import type { EventSession } from '../event-session.svelte.ts';
  import { words } from '../words/desk.ts';

  const GRIDS = [
    { heading: words.ownGrid, note: words.ownGridNote },
    { heading: words.enemyGrid, note: words.enemyGridNote },
  ];

  /** A page for each commander. */
  const { session }: { session: EventSession } = $props();
</script>

{#each session.plan.names as name, side (side)}
  <section>
    <p class="caption truncated">{say(words.name)} · {session.openBook.title}</p>
    <h2><SideName {side} {name} /></h2>
    {#each GRIDS as { heading, note } (heading)}
      <p class="note"><b>{say(heading)}.</b> {say(note, STANDARD_RULES)}</p>
      <div class="grid"><Paper look="plan" letters={session.letters} aria-hidden="true"><g /></Paper></div>
    {/each}
  </section>
{/each}

<style>
  section {
    --plan: white;
    --plan-line: #777;
  }
  section + section {
    break-before: page;

    @media screen {
      margin-top: 15mm;
      padding-top: 15mm;
      border-top: 1px dashed var(--line-strong);
    }
  }
  h2 {
    font-size: 22pt;
    line-height: 1.5;
  }
  .note {
    margin: 3mm 0;
  }
  .grid {
    height: 106mm;
  }
</style>
