<script lang="ts">
  import { siteShot } from '#worker/games/rocket-strike/rules/actions.ts';
  import type { Weapon } from '#worker/games/rocket-strike/rules/range/events.ts';
  import { SITES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import {
    pointsForDisabling,
    shotsToDisable,
    siteOf,
  } from '#worker/games/rocket-strike/rules/range/shots.ts';
  import { PLACE_WORDS, placeNames } from '#worker/games/rocket-strike/rules/terrain.ts';
  import { say } from '#renderer/app/language.ts';
  import { placeIcons } from '../art/icons.ts';
  import type { RocketStrikeSession } from '../input/controller.svelte.ts';
  import { screenWords } from '../words/screen.ts';
  import OrderButton from './OrderButton.svelte';

  const { session, weapon }: { session: RocketStrikeSession; weapon: Weapon } = $props();
  const { range, side } = $derived(session.view);
</script>

<section>
  <h2 class="caption">{say(screenWords.strike)}</h2>
  {#each SITES.filter((site) => site !== siteOf(weapon)) as site (site)}
    {const action = $derived(siteShot(weapon, site))}
    {const gain = $derived({
      shots: shotsToDisable(range, side, weapon, site),
      points: pointsForDisabling(range.rules, site),
    })}
    <OrderButton
      icon={placeIcons[site]}
      thing="strike-{PLACE_WORDS[site]}"
      refusal={session.whyNot(action)}
      onclick={() => session.perform([action])}
    >
      <span class="site truncated">{say(placeNames[site])}</span>
      <span class="muted gain">{say(screenWords.strikeGain, gain)}</span>
    </OrderButton>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .site {
    flex: 1;
    text-align: left;
  }
  .gain {
    font-size: 11px;
  }
</style>
