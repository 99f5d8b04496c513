<script lang="ts">
  /** The Leviathan's head from above, around the origin and facing right. `--hide` and `--plate` recolour it. */
  const { isDead = false }: { isDead?: boolean } = $props();
  const SIDES = [1, -1];
</script>

<path d="M14-20Q44-22 43 0T14 20z" fill="var(--flesh-dark)" />
<path d="M20-7Q40-6 38 0T20 7z" fill={isDead ? '#6d6470' : '#e0506e'} />
{#each SIDES as side (side)}
  <g transform="scale(1 {side})">
    <path
      class="plate"
      d="M4-32C-6-46-24-51-42-48-31-43-25-36-24-25zM-22-27C-32-35-43-34-51-29-43-26-38-21-35-12z"
    />
    <path class="jaw" d="M16-30C37-39 54-25 54-4 49-11 46-13 43-15L40-8 37-17 33-10 27-17z" />
  </g>
{/each}
<path
  class="hide"
  d="M-39 0C-39-24-22-35 0-34 15-33 27-27 32-16Q23-10 25 0 23 10 32 16C27 27 15 33 0 34-22 35-39 24-39 0z"
/>
<path class="plate" d="M-36 0-26-13-24-6-12-14-11-6 12 0-11 6-12 14-24 6-26 13z" />
{#each SIDES as side (side)}
  <g transform="scale(1 {side})">
    {#if isDead}
      <path class="shut" d="M2-24 15-11M15-24 2-11" />
    {:else}
      <path class="eye" d="M-3-26Q17-28 21-8 1-7-3-26z" />
      <path class="pupil" d="M6-17h8" />
    {/if}
  </g>
{/each}

<style>
  path {
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .hide {
    fill: var(--hide, var(--flesh));
    stroke: light-dark(var(--flesh-dark), var(--rim, #f3b4e4));
    stroke-width: 3;
  }
  .plate,
  .jaw,
  .eye {
    stroke: var(--flesh-dark);
    stroke-width: 2;
  }
  .plate {
    fill: var(--plate, #d866b6);
  }
  .jaw {
    fill: #fff4e2;
  }
  .eye {
    fill: #f2f25a;
  }
  .pupil,
  .shut {
    stroke: var(--flesh-dark);
    stroke-width: 4.5;
  }
</style>
