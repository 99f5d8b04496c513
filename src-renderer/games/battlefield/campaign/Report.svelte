<script lang="ts">
  import Coins from '~icons/game-icons/two-coins';
  import type { Mission } from '#worker/campaign/missions.ts';
  import { rulesetOf, type Warband } from '#worker/games/battlefield/campaign/warband.ts';
  import { costOf } from '#worker/games/battlefield/rules/army.ts';
  import { say } from '#renderer/app/language.ts';
  import Dispatch from './Dispatch.svelte';
  import { campWords as words } from './words.ts';

  interface Props {
    mission: Mission;
    before: Warband;
    after: Warband;
    won: boolean;
    /** Silver is of no more use once the campaign is over. */
    isLast: boolean;
  }

  const { mission, before, after, won, isLast }: Props = $props();
  const reward = $derived(won ? mission.extra.reward : 0);
  const levy = $derived(after.silver - before.silver - reward);
</script>

<Dispatch {before} {after} />
{#if !isLast}
  <section data-testid="pay">
    <h3><Coins aria-hidden="true" />{say(words.silver)} <b data-testid="silver-after">{after.silver}</b></h3>
    <p>{say(words.silverSum, { before: before.silver, reward, levy })}</p>
    {#if levy > 0}
      <p class="muted">
        {say(words.levyPaid, { sum: costOf(rulesetOf(after, mission), after.squads) + after.silver })}
      </p>
    {/if}
    {#if after.spoils}<p class="muted">{say(words.loadInCamp)}</p>{/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 2px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 12px;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--accent);
    font-size: 14px;
  }
  b {
    margin-left: auto;
  }
</style>
