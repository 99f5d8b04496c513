<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { Icon } from './icon.ts';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string;
    value: string;
    icon?: Icon;
  }

  let { label, value = $bindable(), icon: Picture, ...rest }: Props = $props();
</script>

<label>
  {#if Picture}<Picture aria-hidden={true} />{/if}
  <input type="text" aria-label={label} spellcheck="false" {...rest} bind:value />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
  label:focus-within {
    outline: 2px solid var(--focus);
    outline-offset: -1px;
  }
  label :global(svg) {
    flex: none;
    width: 16px;
    color: var(--muted);
  }
  input {
    width: 100%;
    height: 32px;
    outline: 0;
  }
  input::placeholder {
    color: var(--muted);
  }
</style>
