<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { say } from '../app/language.ts';
  import { common } from '../app/words.ts';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    onchange: (value: number) => void;
  }

  const { label, value, min, max, step = 1, onchange }: Props = $props();

  function set(wanted: number): void {
    const allowed = Math.min(max, Math.max(min, wanted));
    if (allowed !== value) onchange(allowed);
  }

  function takeTyped({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (Number.isFinite(input.valueAsNumber)) set(Math.round(input.valueAsNumber));
    input.value = String(value);
  }
</script>

{#snippet nudge(up: boolean)}
  <Button
    kind="quiet"
    size="small"
    tabindex={-1}
    data-repeats
    icon={up ? Plus : Minus}
    label={say(up ? common.more : common.less, { label })}
    disabled={up ? value >= max : value <= min}
    onclick={() => set(value + (up ? step : -step))}
  />
{/snippet}

<span class="stepper">
  {@render nudge(false)}
  <input
    type="number"
    aria-label={label}
    style:width="{String(max).length + 1}ch"
    {min}
    {max}
    {step}
    {value}
    onchange={takeTyped}
  />
  {@render nudge(true)}
</span>

<style>
  .stepper {
    display: inline-flex;
    flex: none;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  input {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
