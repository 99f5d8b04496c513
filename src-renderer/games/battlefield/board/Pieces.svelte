<script lang="ts">
  import Crown from '~icons/game-icons/crown';
  import { SIDES } from '#worker/games/battlefield/rules/field.ts';
  import {
    actorOf,
    chiefOf,
    DESTROYED,
    hasAttacked,
    healthOf,
    isOnField,
    menOf,
    musteredOf,
    NO_SQUAD,
    placeOf,
    sideOf,
    squadsOf,
    stepsOf,
    toughnessOf,
    typeOf,
    WITHDRAWN,
    type Squad,
    type State,
  } from '#worker/games/battlefield/rules/state.ts';
  import { SHIELD_OUTLINES } from '../art/icons.ts';
  import { standOf } from './layout.ts';
  import Shield from './Shield.svelte';

  interface Props {
    view: State;
    /** The position in which to draw a squad, where that is not `view`: before a blow that has yet to land. */
    shownIn?: (squad: Squad) => State;
    selected?: Squad;
  }

  const { view, shownIn = () => view, selected = NO_SQUAD }: Props = $props();

  const pieces = $derived(
    SIDES.flatMap((side) => squadsOf(view, side)).flatMap((squad) => {
      const state = shownIn(squad);
      if (placeOf(state, squad) === DESTROYED) return [];
      const type = typeOf(state, squad);
      const side = sideOf(squad);
      const acting = side === actorOf(state) && isOnField(state, squad);
      const steps = acting ? stepsOf(state, squad) : 0;
      const healthShare = healthOf(state, squad) / (musteredOf(state, squad) * toughnessOf(state, squad));
      const spent =
        (acting && steps === 0 && hasAttacked(state, squad)) || placeOf(state, squad) === WITHDRAWN;
      const shield = { side, type, steps, healthShare, men: menOf(state, squad) };
      return [{ squad, spent, shield, ...standOf(state, squad) }];
    }),
  );
</script>

<g aria-hidden="true">
  {#each pieces as { squad, spent, shield, x, y, scale } (squad)}
    <g class={['piece', { spent }]} style:transform="translate({x}px, {y}px) scale({scale})">
      {#if squad === selected}<path class="halo" d={SHIELD_OUTLINES[shield.side]} />{/if}
      <Shield {...shield} />
      {#if squad === chiefOf(view, shield.side)}
        <circle class="badge" cx="-31" cy="-30" r="18" />
        <Crown x="-44" y="-44" width="26" height="26" color="var(--shield-steps)" />
      {/if}
    </g>
  {/each}
</g>

<style>
  .piece {
    transition:
      transform calc(160ms * var(--tempo)) linear,
      opacity calc(300ms * var(--tempo));
  }
  .spent {
    opacity: 0.62;
  }
  .badge {
    fill: var(--shield-plate);
    stroke: var(--shield-steps);
    stroke-width: 2;
  }
  .halo {
    fill: none;
    stroke: var(--mark-march);
    stroke-width: 17;
    stroke-linejoin: round;
  }
</style>
