<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import Swords from '@lucide/svelte/icons/swords';
  import { missionOf } from '#worker/campaign/campaign.ts';
  import type { Mission } from '#worker/campaign/missions.ts';
  import { missionsOnOffer, victoriesOf } from '#worker/campaign/progress.ts';
  import { say } from '#renderer/app/language.ts';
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

  function standing(mission: Mission): keyof typeof ICONS {
    if (stars.has(mission.id)) return 'won';
    return onOffer.includes(mission) ? 'open' : 'closed';
  }
</script>

<div class="map">
  <div class="backdrop" aria-hidden="true"><Backdrop /></div>
  <svg aria-hidden="true">
    {#each rules.story.missions as from (from.id)}
      {#each from.next.map((id) => missionOf(rules, id)) as to (to.id)}
        <line
          class={stars.has(from.id) ? standing(to) : 'closed'}
          x1="{from.at[0]}%"
          y1="{from.at[1]}%"
          x2="{to.at[0]}%"
          y2="{to.at[1]}%"
        />
      {/each}
    {/each}
  </svg>
  {#each rules.story.missions as mission (mission.id)}
    {const state = $derived(standing(mission))}
    {const Picture = $derived(ICONS[state])}
    <button
      type="button"
      class={state}
      style:left="{mission.at[0]}%"
      style:top="{mission.at[1]}%"
      aria-pressed={mission === chosen}
      data-testid="mission-{mission.id}"
      data-standing={state}
      onclick={() => onchoose(mission)}
    >
      <span class="badge"><Picture size={20} aria-hidden="true" /></span>
      <span class="name">
        {say(mission.name)}<span class="spoken-only">, {say(words[state])}</span>
        {#if state === 'won'}<Stars
            stars={stars.get(mission.id) ?? 0}
            most={mission.feats.length + 1}
            size={13}
          />{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  .map {
    position: relative;
    height: 100%;
    overflow: hidden;
  }
  .backdrop,
  .backdrop > :global(*),
  .map > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  line {
    stroke: var(--text);
    stroke-width: 3;
    stroke-dasharray: 1 9;
    stroke-linecap: round;
    opacity: 0.5;
  }
  line:is(.won, .open) {
    stroke: var(--accent);
    stroke-width: 4;
    stroke-dasharray: 10 9;
    opacity: 1;
  }
  line.won {
    stroke-dasharray: none;
  }
  button {
    position: absolute;
    display: grid;
    justify-items: center;
    gap: 6px;
    width: max-content;
    max-width: 140px;
    border-radius: var(--radius);
    translate: -50% -22px;
  }
  .badge {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
    background: var(--surface);
    box-shadow: 0 3px 8px #0006;
    color: var(--muted);
  }
  .won .badge {
    border-color: var(--accent);
    color: var(--accent);
  }
  .open .badge {
    border-color: var(--surface);
    background: var(--accent);
    color: var(--on-accent);
  }
  button:hover .badge,
  [aria-pressed='true'] .badge {
    outline: 3px solid var(--text);
    outline-offset: 1px;
  }
  .name {
    display: grid;
    justify-items: center;
    gap: 2px;
    padding: 3px 8px;
    border-radius: 6px;
    background: var(--surface);
    font: 700 15px / 1.1 var(--font-display);
  }
  .closed .name {
    color: var(--muted);
  }
</style>
