<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    number: number;
    label: string;
    isSolved: boolean;
    onclick: () => void;
  }

  const { number, label, isSolved, onclick }: Props = $props();
</script>

<button
  type="button"
  class={{ solved: isSolved }}
  aria-label={label}
  title={label}
  data-testid="puzzle"
  {onclick}
>
  {#if isSolved}<Check size={17} aria-hidden="true" />{:else}{number}{/if}
</button>

<style>
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 34px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 550;
  }
  button:hover {
    border-color: var(--accent);
  }
  .solved {
    border-color: var(--good);
    background: color-mix(in srgb, var(--raised), var(--good) 18%);
    color: var(--good);
  }
</style>
