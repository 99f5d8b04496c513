<script lang="ts" generics="Value extends string | number">
  import { RadioGroup } from 'bits-ui';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();

  function choose(text: string): void {
    const option = options.find((candidate) => String(candidate.value) === text);
    if (option) onchange(option.value);
  }
</script>

<RadioGroup.Root
  class="segmented"
  aria-label={label}
  orientation="horizontal"
  bind:value={() => String(value), choose}
>
  {#each options as option (option.value)}
    <RadioGroup.Item value={String(option.value)}>{option.label}</RadioGroup.Item>
  {/each}
</RadioGroup.Root>

<style>
  :global {
    .segmented {
      display: flex;
      gap: 2px;
      padding: 3px;
      border-radius: var(--radius);
      background: var(--sunken);

      button {
        flex: auto;
        min-height: 28px;
        padding: 0 10px;
        border-radius: 6px;
        color: var(--muted);
        font-size: 13px;
        font-weight: 550;
        white-space: nowrap;
      }
      button:hover {
        color: var(--text);
      }
      button[data-state='checked'] {
        background: var(--raised);
        box-shadow: inset 0 0 0 1px var(--accent);
        color: var(--text);
      }
    }
  }
</style>
