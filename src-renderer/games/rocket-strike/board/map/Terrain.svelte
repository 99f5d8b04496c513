<script lang="ts">
  import { numberOf, sideOf, type Squad } from '#worker/games/rocket-strike/rules/squad.ts';
  import { canWalk, placeOf } from '#worker/games/rocket-strike/rules/state.ts';
  import { ALL_PLACES, PLACE_WORDS, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
  import { say } from '#renderer/app/language.ts';
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { icons } from '#renderer/games/rocket-strike/art/icons.ts';
  import SideShape from '#renderer/games/rocket-strike/art/SideShape.svelte';
  import type { InputController } from '#renderer/games/rocket-strike/input/controller.svelte.ts';
  import { oddsAt, prospectOf } from '#renderer/games/rocket-strike/input/prospects.ts';
  import { mapWords } from '#renderer/games/rocket-strike/words/map.ts';
  import { speakPlace, speakSquad } from '#renderer/games/rocket-strike/words/speech.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { ARROWS, pressOnKey } from '#renderer/ui/input.ts';
  import Badge from '../blows/Badge.svelte';
  import Combatant from '../blows/Combatant.svelte';
  import { remainsOf } from '../blows/remains.ts';
  import Duel from '../blows/Duel.svelte';
  import { flashesOf } from '../blows/numbers.ts';
  import Remains from '../blows/Remains.svelte';
  import Ending from '../ending/Ending.svelte';
  import { MAP_HEIGHT, MAP_WIDTH, placeToward, PLATE_RADIUS, road, SPOTS, squadSpot } from './geography.ts';
  import Landscape from './Landscape.svelte';
  import Odds from './Odds.svelte';
  import PlacePlate from './PlacePlate.svelte';
  import Token from './Token.svelte';

  const { controller }: { controller: InputController } = $props();
  const { session, view, squad: chosen } = $derived(controller);

  const { playback } = $derived(session);
  const craters = $derived(remainsOf(playback.past));

  const plates: SVGGElement[] = $state([]);
  const prospects = $derived(
    ALL_PLACES.map((place) => (chosen === null ? null : prospectOf(view, chosen, place))),
  );

  export function focusPlace(place: Place): void {
    plates[place].focus();
  }

  function steer(event: KeyboardEvent, place: Place): void {
    pressOnKey(event, () => controller.pickPlace(place));
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    focusPlace(placeToward(place, ARROWS[event.key]));
  }

  function position(squad: Squad): string {
    const { x, y } = squadSpot(view, squad);
    return `${x}px ${y}px`;
  }
</script>

{#snippet way(from: Place, to: Place, hinted: boolean)}
  <path d={road(from, to)} stroke="var(--plate)" stroke-width="8" />
  <path class={['way', { hinted }]} data-testid={hinted ? 'hinted' : undefined} d={road(from, to)} />
{/snippet}

<svg viewBox="0 0 {MAP_WIDTH} {MAP_HEIGHT}" role="group" aria-label={say(mapWords.map)} data-testid="terrain">
  <Landscape />
  <Remains {view} {craters} />
  {#if playback.isEnding || !playback.playing}<Ending {view} isMoving={playback.isEnding} />{/if}
  {#each ALL_PLACES as place (place)}
    {#if chosen !== null && prospects[place]}{@render way(placeOf(view, chosen), place, false)}{/if}
  {/each}
  {#each controller.hint.walks as { from, to }, index (index)}
    {@render way(from, to, true)}
  {/each}

  {#each ALL_PLACES as place (place)}
    {const prospect = $derived(prospects[place])}
    {const odds = $derived(prospect ? prospect.odds : oddsAt(view, place))}
    {const label = $derived(speakPlace(view, place, odds))}
    <g
      bind:this={plates[place]}
      role="button"
      tabindex="0"
      class={['place', { open: prospect }]}
      aria-label={label}
      data-thing="place-{PLACE_WORDS[place]}"
      data-testid="place-{PLACE_WORDS[place]}"
      transform={translation(SPOTS[place])}
      onclick={() => controller.pickPlace(place)}
      onkeydown={(event) => steer(event, place)}
      onpointerenter={() => (controller.pointedAt = place)}
      onpointerleave={() => (controller.pointedAt = null)}
      onfocus={() => (controller.pointedAt = place)}
      onblur={() => (controller.pointedAt = null)}
    >
      <title>{label}</title>
      <circle class={['halo', { hinted: controller.hint.places.includes(place) }]} r={PLATE_RADIUS + 9} />
      {#if prospect}<circle
          r={PLATE_RADIUS + 4}
          class={['ring', { risky: prospect.deadly || prospect.odds !== null }]}
        />{/if}
      <PlacePlate {view} {place} />
      {#if odds !== null}<Odds {odds} />{/if}
    </g>
  {/each}

  {#each view.squads.flat() as squad (squad)}
    {const side = $derived(sideOf(squad))}
    {const isOwn = $derived(side === session.viewer)}
    {const label = $derived(speakSquad(view, squad))}
    <g
      role="button"
      tabindex={isOwn ? 0 : -1}
      class="squad"
      aria-label={label}
      aria-pressed={squad === chosen}
      data-thing="squad-{side}-{numberOf(squad)}"
      data-testid="squad-{side}-{numberOf(squad)}"
      style:translate={position(squad)}
      onclick={() => controller.pickSquad(squad)}
      onkeydown={(event) => pressOnKey(event, () => controller.pickSquad(squad))}
    >
      <title>{label}</title>
      <SideShape {side} radius={22} class="outline" />
      <Combatant {playback} {view} {squad}><Token {view} {squad} /></Combatant>
      {#if isOwn && controller.errandOf(squad) !== null}
        <circle cx="-13" cy="12" r="7" fill="var(--ink)" />
        <Glyph icon={icons.errand} size={10} x={-13} y={12} color="var(--plate)" />
      {:else if isOwn && session.canAct && canWalk(view, squad)}
        <circle cx="-13" cy="12" r="7" fill="var(--accent)" />
        <Glyph icon={icons.walk} size={10} x={-13} y={12} color="var(--on-accent)" />
      {/if}
    </g>
  {/each}

  {#each playback.effects as { id, event } (id)}
    {#if event.kind === 'duel'}<Duel place={event.place} />{/if}
  {/each}
  {#each flashesOf(playback.effects, view.rules) as flash (flash.id)}<Badge {flash} />{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  [role='button'] {
    outline: none;
    cursor: pointer;
  }
  .way,
  .ring {
    fill: none;
    stroke: var(--accent);
    stroke-width: 4;
  }
  .way {
    stroke-dasharray: 1 9;
    stroke-linecap: round;
    stroke-width: 5;
  }
  .risky {
    stroke: var(--danger);
  }
  .halo {
    fill: transparent;
    stroke-width: 3;
  }
  .open .halo {
    fill: var(--plate);
    fill-opacity: 0.6;
  }
  .hinted {
    stroke: var(--hint);
    stroke-dasharray: 9 8;
  }
  .open:hover .halo {
    fill: var(--accent);
    fill-opacity: 0.45;
  }
  .place:focus-visible .halo {
    stroke: var(--focus);
  }
  .squad {
    transition: translate calc(380ms * var(--tempo)) ease-in-out;
  }
  .squad :global(.outline) {
    fill: transparent;
  }
  .squad[aria-pressed='true'] :global(.outline) {
    fill: var(--accent);
    stroke: var(--plate);
  }
  .squad:focus-visible :global(.outline) {
    stroke: var(--focus);
    stroke-width: 3;
  }
</style>
