<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { DEEDS } from '#worker/games/rocket-strike/rules/actions.ts';
  import { numberOf } from '#worker/games/rocket-strike/rules/squad.ts';
  import { canWalk, hasFlag, RESTING, WORKED } from '#worker/games/rocket-strike/rules/state.ts';
  import { say } from '#renderer/app/language.ts';
  import Token from '../board/map/Token.svelte';
  import type { InputController } from '../input/controller.svelte.ts';
  import { deedNames } from '../words/names.ts';
  import { screenWords } from '../words/screen.ts';
  import { speakSquad } from '../words/speech.ts';
  import { deedIcons, deedsOffered, firstTask } from './deeds.ts';
  import OrderButton from './OrderButton.svelte';
  import StandingOrder from './StandingOrder.svelte';

  const { controller, side }: { controller: InputController; side: Seat } = $props();
  const { session, view, squad: chosen } = $derived(controller);
</script>

<section aria-label={say(screenWords.squads)}>
  <div class="roster">
    {#each view.squads[side] as squad (squad)}
      <button
        type="button"
        aria-label={speakSquad(view, squad)}
        aria-pressed={squad === chosen}
        data-thing="roster-{numberOf(squad)}"
        data-testid="roster-{numberOf(squad)}"
        onclick={() => controller.pickSquad(squad)}
      >
        <svg viewBox="-23 -23 46 43" aria-hidden="true"><Token {view} {squad} /></svg>
      </button>
    {/each}
  </div>
  {#if chosen !== null}
    <p>
      {speakSquad(view, chosen)}
      {#if !hasFlag(view, chosen, RESTING)}
        <span class="muted">
          {say(screenWords.budget, { walk: canWalk(view, chosen), work: !hasFlag(view, chosen, WORKED) })}
        </span>
      {/if}
    </p>
    <div class="deeds">
      {#each deedsOffered(view, chosen) as deed (deed)}
        {const action = $derived(DEEDS[chosen][deed])}
        <OrderButton
          icon={deedIcons[deed]}
          thing="deed-{deed}"
          refusal={session.whyNot(action)}
          shortcut={deed === firstTask(view, chosen) ? 'T' : undefined}
          onclick={() => controller.order(chosen, action)}
        >
          {say(deedNames[deed])}
        </OrderButton>
      {/each}
    </div>
    <StandingOrder {controller} squad={chosen} />
  {:else if controller.mayOrder}
    <p class="muted">{say(screenWords.noSquad)}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 7px;
  }
  .roster {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;
  }
  .roster button {
    display: grid;
    place-items: center;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .roster [aria-pressed='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--raised), var(--accent) 22%);
  }
  svg {
    height: 42px;
  }
  p {
    font-size: 12.5px;
    line-height: 1.3;
  }
  span {
    display: block;
  }
  .deeds {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }
  .deeds:empty {
    display: none;
  }
</style>
