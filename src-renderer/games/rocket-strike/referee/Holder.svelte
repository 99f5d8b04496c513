<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { say } from '#renderer/app/language.ts';
  import SideMark from '#renderer/desk/SideMark.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import type { EventSession } from './event-session.svelte.ts';
  import { words } from './words/desk.ts';

  /** Buttons and not radios, since arrowing through radios would cancel a side's requests on the way. */
  const { session, onchange }: { session: EventSession; onchange: (side: Seat | null) => void } = $props();
  const holder = $derived(session.field.radarHolder);
</script>

<div role="group" aria-label={say(words.holder)} data-testid="holder">
  <span class="muted">{say(words.holder)}</span>
  {#each [...SIDES, null] as side (side)}
    <Button
      size="small"
      label={side === null ? undefined : session.plan.names[side]}
      aria-pressed={holder === side}
      onclick={() => holder !== side && onchange(side)}
    >
      {#if side === null}{say(words.nobody)}{:else}<SideMark {side} />{/if}
    </Button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 4px;
    font-size: 13px;
  }
  span {
    margin-right: 6px;
  }
</style>
