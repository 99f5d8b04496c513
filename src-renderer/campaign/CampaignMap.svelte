<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Mission } from '#worker/campaign/missions.ts';
  import { missionsOnOffer, victoriesOf } from '#worker/campaign/progress.ts';
  import { say } from '#renderer/app/language.ts';
  import RouteMap from './RouteMap.svelte';
  import Stars from './Stars.svelte';
  import type { SavedCampaign } from './store.ts';
  import { campaignWords as words } from './words.ts';

  const ICONS = { won: Check, open: Swords, closed: Lock };

  interface Props {
    saved: SavedCampaign;
    chosen: Mission;
    onchoose: (mission: Mission) => void;
  }

  const { saved, chosen, onchoose }: Props = $props();
  const { rules, Backdrop } = $derived(saved.campaign);
  const stars = $derived(new Map(victoriesOf(saved.progress).map((won) => [won.mission, won.stars ?? 0])));
  const onOffer = $derived(missionsOnOffer(rules, saved.progress));

  function standingOf(mission: Mission): keyof typeof ICONS {
    if (stars.has(mission.id)) return 'won';
    return onOffer.includes(mission) ? 'open' : 'closed';
  }

  const stops = $derived(
    rules.story.missions
      .filter(({ at }) => at[0] >= 0)
      .map((mission) => ({
        ...mission,
        mission,
        standing: standingOf(mission),
        icon: ICONS[standingOf(mission)],
      })),
  );
</script>

<RouteMap
  {Backdrop}
  {stops}
  chosen={chosen.id}
  routeOf={(from, to) => (stars.has(from.id) ? to.standing : 'closed')}
  handle={({ mission }) => ({ onclick: () => onchoose(mission) })}
>
  {#snippet label({ mission, standing })}
    {say(mission.name)}<span class="spoken-only">, {say(words[standing])}</span>
    {#if standing === 'won'}<Stars
        stars={stars.get(mission.id) ?? 0}
        most={mission.feats.length + 1}
        size={13}
      />{/if}
  {/snippet}
</RouteMap>
