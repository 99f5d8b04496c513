<script lang="ts">
  import { Switch } from 'bits-ui';

  interface Props {
    label: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, checked, onchange }: Props = $props();
</script>

<Switch.Root class="switch" aria-label={label} bind:checked={() => checked, onchange}>
  <Switch.Thumb />
</Switch.Root>

<style>
  :global {
    .switch {
      flex: none;
      width: 40px;
      height: 24px;
      padding: 3px;
      border-radius: 12px;
      background: var(--line-strong);

      span {
        display: block;
        width: 18px;
        height: 18px;
        border-radius: 50%;
        background: var(--surface);
        transition: translate calc(120ms * var(--tempo));
      }
      &[data-state='checked'] {
        background: var(--accent);

        span {
          translate: 16px;
        }
      }
    }
  }
</style>
