<script lang="ts">
  import { dispatchOf } from '#worker/games/battlefield/campaign/service.ts';
  import { nameOf, type Named } from '#worker/games/battlefield/campaign/squad-names.ts';
  import type { Warband } from '#worker/games/battlefield/campaign/warband.ts';
  import { say } from '#renderer/app/language.ts';
  import { FATES, serviceWords as words } from './service-words.ts';

  const { before, after }: { before: Warband; after: Warband } = $props();
  const { best, felled, gone } = $derived(dispatchOf(before, after));

  const namesOf = (squads: readonly Named[]): string => squads.map((squad) => say(nameOf(squad))).join(', ');
</script>

{#if best.length + gone.length > 0}
  <dl data-testid="dispatch">
    {#if best.length > 0}
      <dt class="muted">{say(words.best)}</dt>
      <dd class="passage"><b>{namesOf(best)}</b>: {say(words.felledToday, { felled })}</dd>
    {/if}
    {#each ['destroyed', 'captured'] as const as fate (fate)}
      {const squads = $derived(gone.filter((squad) => squad.fate === fate))}
      {#if squads.length > 0}
        <dt class="muted">{say(FATES[fate])}</dt>
        <dd class="passage">{namesOf(squads)}</dd>
      {/if}
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 3px 10px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 12px;
    text-align: left;
  }
  b {
    color: var(--accent);
  }
</style>
