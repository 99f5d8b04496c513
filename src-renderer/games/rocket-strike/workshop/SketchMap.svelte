<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { numberOf, sideOf, type Squad } from '#worker/games/rocket-strike/rules/squad.ts';
  import { placeOf, type State } from '#worker/games/rocket-strike/rules/state.ts';
  import { ALL_PLACES, ARSENAL, PLACE_WORDS, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
  import type { Flaw } from '#worker/workshop/definition.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { ARROWS, pressOnKey } from '#renderer/ui/input.ts';
  import SideShape from '../art/SideShape.svelte';
  import {
    MAP_HEIGHT,
    MAP_WIDTH,
    placeToward,
    PLATE_RADIUS,
    SPOTS,
    squadSpot,
  } from '../board/map/geography.ts';
  import Landscape from '../board/map/Landscape.svelte';
  import PlacePlate from '../board/map/PlacePlate.svelte';
  import Token from '../board/map/Token.svelte';
  import { mapWords } from '../words/map.ts';
  import { speakPlace, speakSquad } from '../words/speech.ts';
  import { followDrag } from './drag.ts';
  import FlawMark from './FlawMark.svelte';
  import type { Target } from './tools.ts';
  import { editorWords as words } from './words.ts';

  const ERASE_KEYS = ['Delete', 'Backspace'];

  interface Props {
    view: State;
    flaws: readonly Flaw[];
    inHand: Squad | null;
    /** What the pointer or the keyboard's cursor is on. */
    pointed: Target | null;
    /** Whether the tool would do nothing there. */
    isRefused: boolean;
    /** Setting it to null calls a drag off. */
    dragged: Squad | null;
    onuse: (target: Target) => void;
    onerase: (target: Target) => void;
    ondrop: (squad: Squad, place: Place) => void;
  }

  let {
    view,
    flaws,
    inHand,
    pointed = $bindable(),
    isRefused,
    dragged = $bindable(),
    onuse,
    onerase,
    ondrop,
  }: Props = $props();
  const squads = $derived(view.squads.flat());
  const plates: SVGGElement[] = $state([]);
  const tokens: SVGGElement[] = $state([]);
  let svg: SVGSVGElement;
  let cursor: Target = $state.raw({ place: ARSENAL });
  let grip = $state.raw(SPOTS[ARSENAL]);
  let clicks = 0;

  function drag(event: PointerEvent, squad: Squad): void {
    followDrag(svg, event, {
      begin: () => (dragged = squad),
      move(point, place) {
        grip = point;
        pointed = place === null ? null : { place };
      },
      end(place) {
        if (dragged !== null && place !== null && squads.includes(squad)) ondrop(squad, place);
        dragged = pointed = null;
      },
    });
  }

  function steer(event: KeyboardEvent, target: Target): void {
    pressOnKey(event, () => onuse(target));
    if (event.key in ARROWS) {
      event.preventDefault();
      plates[placeToward(target.place, ARROWS[event.key])].focus();
    } else if (ERASE_KEYS.includes(event.key) && !event.repeat) {
      // The squad's token is about to go, and the focus must not go with it.
      plates[target.place].focus();
      onerase(target);
    }
  }

  /** From a place, it begins with the squads there. */
  function focusNextSquad(): void {
    const { place, squad } = cursor;
    const next = squads.find((each) => (squad === undefined ? placeOf(view, each) === place : each > squad));
    tokens[next ?? squads[0]]?.focus();
  }

  const inputFor = (target: Target): SVGAttributes<SVGGElement> => ({
    onclick: () => onuse(target),
    onmousedown: ({ detail }) => (clicks = detail),
    oncontextmenu(event) {
      event.preventDefault();
      if (clicks <= 1) onerase(target);
    },
    onkeydown: (event) => steer(event, target),
    onpointerenter: () => (pointed = target),
    onpointerleave: () => (pointed = null),
    onfocus: () => (pointed = cursor = target),
    onblur: () => (pointed = null),
  });

  useShortcuts([
    { keys: Object.keys(ARROWS), label: words.keyCursor, run: () => plates[cursor.place].focus() },
    { keys: ['N'], label: words.keyNext, run: focusNextSquad },
    { keys: ['Enter', 'Space'], label: words.keyUse },
    { keys: ['Delete'], label: words.keyErase },
  ]);
</script>

<svg
  bind:this={svg}
  viewBox="0 0 {MAP_WIDTH} {MAP_HEIGHT}"
  class={{ refused: isRefused, dragging: dragged !== null }}
  role="group"
  aria-label={say(mapWords.map)}
>
  <Landscape />
  {#each ALL_PLACES as place (place)}
    {const own = $derived(flaws.filter(({ cells }) => cells?.includes(PLACE_WORDS[place])))}
    {const label = $derived([speakPlace(view, place, null), ...own.map(tell)].join(' '))}
    <g
      bind:this={plates[place]}
      role="button"
      tabindex={place === cursor.place ? 0 : -1}
      aria-label={label}
      data-testid="place-{PLACE_WORDS[place]}"
      transform={translation(SPOTS[place])}
      {...inputFor({ place })}
    >
      <title>{label}</title>
      <circle
        class={['halo', { pointed: pointed?.place === place && pointed.squad === undefined }]}
        r={PLATE_RADIUS + 11}
      />
      <PlacePlate {view} {place} />
      {#if own.length > 0}<FlawMark isWarning={own.every(({ isWarning }) => isWarning)} />{/if}
    </g>
  {/each}

  {#each squads as squad (squad)}
    {const label = $derived(speakSquad(view, squad))}
    <g
      bind:this={tokens[squad]}
      role="button"
      tabindex="0"
      aria-label={label}
      aria-pressed={squad === inHand}
      data-testid="squad-{sideOf(squad)}-{numberOf(squad)}"
      transform={translation(squadSpot(view, squad))}
      opacity={squad === dragged ? 0.35 : 1}
      onpointerdown={(event) => drag(event, squad)}
      {...inputFor({ place: placeOf(view, squad), squad })}
    >
      <title>{label}</title>
      <SideShape side={sideOf(squad)} radius={22} class={['halo', { pointed: pointed?.squad === squad }]} />
      <Token {view} {squad} />
    </g>
  {/each}

  {#if dragged !== null && squads.includes(dragged)}
    <g transform={translation(grip)} aria-hidden="true"><Token {view} squad={dragged} /></g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    touch-action: none;
    user-select: none;
  }
  [role='button'] {
    outline: none;
    cursor: pointer;
  }
  .dragging {
    cursor: grabbing;
  }
  .refused [role='button'] {
    cursor: not-allowed;
  }
  svg :global(.halo) {
    fill: transparent;
    stroke-width: 3;
  }
  svg:not(.refused) :global(.pointed) {
    fill: color-mix(in srgb, var(--accent) 45%, transparent);
  }
  svg [role='button'][aria-pressed='true'] :global(.halo) {
    fill: var(--accent);
  }
  [role='button']:focus-visible :global(.halo) {
    stroke: var(--focus);
  }
</style>
