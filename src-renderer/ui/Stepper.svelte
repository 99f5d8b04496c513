<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from './Button.svelte';
  import { toasts } from './toasts.svelte.ts';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    /** The reason to refuse a typed whole number that is in range, if there is one. */
    whyNot?: (value: number) => string | null;
    onchange: (value: number) => void;
  }

  const outOfRange: Phrase = {
    en: '{label}: give a whole number from {min, number, ::group-off} to {max, number, ::group-off}.',
    ru: '{label}: нужно целое число от {min, number, ::group-off} до {max, number, ::group-off}.',
  };

  const { label, value, min, max, step = 1, whyNot, onchange }: Props = $props();
  /** Unlike the prop, it tells of a change only when the number differs. */
  const taken = $derived(value);
  let input: HTMLInputElement;

  function set(allowed: number): void {
    if (allowed !== value) onchange(allowed);
    input.value = String(value);
    input.setCustomValidity('');
  }

  function nudge(up: boolean): void {
    set(Math.min(max, Math.max(min, value + (up ? step : -step))));
  }

  /** A number that cannot be taken is never swapped for another. It stays, marked, and holds back its form. */
  function takeTyped(): void {
    const typed = input.valueAsNumber;
    const isInRange = Number.isInteger(typed) && typed >= min && typed <= max;
    const text = isInRange ? whyNot?.(typed) : say(outOfRange, { label, min, max });
    if (!text) return set(typed);
    input.setCustomValidity(text);
    toasts.show({ text, tone: 'error' });
  }

  /** The field's own `step` would also refuse the numbers between two steps. */
  function nudgeOnArrow(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    if (input.validity.valid) takeTyped();
    nudge(event.key === 'ArrowUp');
  }

  // A value that comes from elsewhere replaces a refused one.
  $effect(() => {
    input.value = String(taken);
    input.setCustomValidity('');
  });
</script>

{#snippet button(up: boolean)}
  <Button
    kind="quiet"
    size="small"
    tabindex={-1}
    data-repeats
    icon={up ? Plus : Minus}
    label={say(up ? common.more : common.less, { label })}
    disabled={up ? value >= max : value <= min}
    onclick={() => nudge(up)}
  />
{/snippet}

<span class="stepper">
  {@render button(false)}
  <input
    type="number"
    aria-label={label}
    style:width="{String(max).length + 1}ch"
    {min}
    {max}
    required
    bind:this={input}
    onkeydown={nudgeOnArrow}
    onchange={takeTyped}
  />
  {@render button(true)}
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
  .stepper:has(:invalid) {
    box-shadow: inset 0 0 0 2px var(--danger);
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
