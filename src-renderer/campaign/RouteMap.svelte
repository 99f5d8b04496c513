<script lang="ts" module>
  import type { Snippet } from 'svelte';
  import type { Icon } from '#renderer/ui/icon.ts';

  export type Standing = 'won' | 'open' | 'closed' | 'flawed';

  export interface Stop {
    readonly id: string;
    readonly at: readonly [number, number];
    readonly next: readonly string[];
    readonly standing: Standing;
    readonly icon: Icon;
  }
</script>

<script lang="ts" generics="Marked extends Stop">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  /** A campaign's missions and routes over its game's ground, for the player and the designer alike. */
  interface Props {
    Backdrop: Component;
    stops: readonly Marked[];
    chosen: string;
    routeOf: (from: Marked, to: Marked) => Standing;
    /** The listeners of a stop's button. */
    handle: (stop: Marked) => HTMLButtonAttributes;
    label: Snippet<[Marked]>;
  }

  const { Backdrop, stops, chosen, routeOf, handle, label }: Props = $props();
</script>

<div class="map">
  <div class="backdrop" aria-hidden="true"><Backdrop /></div>
  <svg aria-hidden="true">
    {#each stops as from (from.id)}
      {#each stops.filter(({ id }) => from.next.includes(id)) as to (to.id)}
        <line
          class={routeOf(from, to)}
          x1="{from.at[0]}%"
          y1="{from.at[1]}%"
          x2="{to.at[0]}%"
          y2="{to.at[1]}%"
        />
      {/each}
    {/each}
  </svg>
  {#each stops as stop (stop.id)}
    <button
      type="button"
      {...handle(stop)}
      class={stop.standing}
      style:left="{stop.at[0]}%"
      style:top="{stop.at[1]}%"
      aria-pressed={stop.id === chosen}
      data-testid="mission-{stop.id}"
      data-standing={stop.standing}
    >
      <span class="badge"><stop.icon size={20} aria-hidden={true} /></span>
      <span class="name">{@render label(stop)}</span>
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
    overflow-wrap: anywhere;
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
  .flawed .badge {
    border-color: var(--danger);
    color: var(--danger);
  }
  .closed .name {
    color: var(--muted);
  }
</style>
