<script lang="ts">
  import Crown from '~icons/game-icons/crown';
  import type { Seat } from '#worker/core/game.ts';
  import type { AttackEvent } from '#worker/games/battlefield/rules/events.ts';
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
  import Motion from './blows/Motion.svelte';
  import { standOf } from './layout.ts';
  import Shield from './Shield.svelte';

  interface Props {
    view: State;
    selected?: Squad;
    /** Those that are being animated. */
    blows?: readonly AttackEvent[];
    /** Its squads cheer while the battle `isEnding`, and the others' shields droop for good. */
    winner?: Seat | null;
    isEnding?: boolean;
  }

  const { view, selected = NO_SQUAD, blows = [], winner = null, isEnding = false }: Props = $props();

  const SMALL = 0.75;

  const pieces = $derived(
    SIDES.flatMap((side) => squadsOf(view, side)).flatMap((squad) => {
      if (placeOf(view, squad) === DESTROYED) return [];
      const type = typeOf(view, squad);
      const side = sideOf(squad);
      const acting = side === actorOf(view) && isOnField(view, squad);
      const steps = acting ? stepsOf(view, squad) : 0;
      const healthShare = healthOf(view, squad) / (musteredOf(view, squad) * toughnessOf(view, squad));
      const spent = (acting && steps === 0 && hasAttacked(view, squad)) || placeOf(view, squad) === WITHDRAWN;
      const shield = { side, type, steps, healthShare, men: menOf(view, squad) };
      return [{ squad, spent, shield, ...standOf(view, squad) }];
    }),
  );
</script>

<g aria-hidden="true">
  {#each pieces as { squad, spent, shield, x, y, scale } (squad)}
    <g class={['piece', { spent }]} style:transform="translate({x}px, {y}px) scale({scale})">
      <g
        class={['bearing', winner !== null && (shield.side === winner ? isEnding && 'cheers' : 'droops')]}
        style:--rank={squad % 4}
      >
        <Motion {squad} {blows}>
          {#if squad === selected}<path class="halo" d={SHIELD_OUTLINES[shield.side]} />{/if}
          <Shield {...shield} isSmall={scale < SMALL} />
          {#if squad === chiefOf(view, shield.side)}
            <circle class="badge" cx="-31" cy="-30" r="18" />
            <Crown x="-44" y="-44" width="26" height="26" color="var(--shield-steps)" />
          {/if}
        </Motion>
      </g>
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
  .bearing {
    transition: transform calc(700ms * var(--tempo));
  }
  .droops {
    transform: translateY(4px) rotate(-14deg) scale(0.86);
  }
  .cheers {
    animation: cheer calc(380ms * var(--tempo)) calc((900ms + var(--rank) * 80ms) * var(--tempo)) 2;
  }
  @keyframes cheer {
    45% {
      translate: 0 -15px;
    }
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
