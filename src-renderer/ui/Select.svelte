<script lang="ts" generics="Value extends string | number">
  /** For more options than `Segmented` has room for. */
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<select aria-label={label} bind:value={() => value, onchange}>
  {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
</select>

<style>
  select {
    min-width: 0;
    max-width: 100%;
    height: 34px;
    padding: 0 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    text-overflow: ellipsis;
    cursor: pointer;
  }
</style>
