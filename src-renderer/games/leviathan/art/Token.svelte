<script lang="ts">
  import { BASE, isBuilding, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
  import { pictograms } from './pictograms.ts';

  /** A building is a tile and spawn is a pod, so that the sides differ in shape. It is drawn around the origin. */
  const { kind }: { kind: Kind } = $props();
  const { Icon, colour } = $derived(pictograms[kind]);
  const POD =
    'M0-41C14-41 18-34 27-30S41-13 41 0 35 19 30 27 13 41 0 41-18 35-27 30-41 13-41 0-35-18-30-27-14-41 0-41z';
</script>

{#if isBuilding(kind)}
  <rect class="shade" x="-39" y="-35" width="78" height="78" rx="13" />
  <rect
    class={['tile', { base: kind === BASE }]}
    x="-39"
    y="-39"
    width="78"
    height="78"
    rx="13"
    fill={colour}
  />
  <Icon x="-27" y="-30" width="54" height="54" color="var(--ink)" aria-hidden="true" />
{:else}
  <path class="pod" d={POD} fill={colour} />
  <Icon x="-26" y="-27" width="52" height="52" color="var(--flesh-light)" aria-hidden="true" />
{/if}

<style>
  .shade {
    fill: #0005;
  }
  .tile {
    stroke: var(--ink);
    stroke-width: 2.5;
  }
  .base {
    stroke: var(--accent);
    stroke-width: 6;
  }
  .pod {
    stroke: light-dark(var(--flesh-dark), #f3b4e4);
    stroke-width: 3.5;
  }
</style>
