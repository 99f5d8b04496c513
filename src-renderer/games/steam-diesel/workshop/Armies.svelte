<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { pointsOf } from '#worker/games/steam-diesel/campaign/muster.ts';
  import { seatNames, SEATS } from '#worker/games/steam-diesel/rules/map.ts';
  import { startingUnits } from '#worker/games/steam-diesel/rules/scenario.ts';
  import { say } from '#renderer/app/language.ts';
  import type { Drafting } from './drafting.svelte.ts';
  import { editorWords as words } from './words.ts';

  /** `player` is the side that a campaign brings a company for, or null in a single mission. */
  const { drafting, player }: { drafting: Drafting; player: Seat | null } = $props();
  const { sketch, setup, view } = $derived(drafting);

  function describe(seat: Seat): string {
    const ids = startingUnits(sketch.placements, seat).map(({ id }) => id);
    const budget = sketch.deployers.includes(seat) ? setup.budget : 0;
    return say(words.army, { count: ids.length, points: pointsOf(ids, view.rules), budget });
  }
</script>

<div data-testid="armies">
  {#each SEATS as seat (seat)}
    <p><b style:color="var(--seat-{seat})">{say(seatNames[seat])}</b> {describe(seat)}</p>
  {/each}
  {#if player !== null}
    <p class="muted">{say(sketch.deployers.includes(player) ? words.joined : words.relieved)}</p>
  {/if}
</div>

<style>
  .muted {
    font-size: 12px;
    line-height: 1.25;
  }
</style>
