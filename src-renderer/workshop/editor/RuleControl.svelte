<script lang="ts">
  import type { RuleNumber } from '#worker/core/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import { editorWords as words } from './words.ts';

  interface Props {
    /** As in a record. */
    name: string;
    standard: RuleNumber;
    value: number;
    onchange: (value: number) => void;
  }

  const { name, standard, value, onchange }: Props = $props();
  const { min, max, mark, isSwitch } = $derived(standard);
  const label = $derived(say(standard.words));
</script>

<span
  class={[mark, { changed: value !== standard.value, switched: isSwitch }]}
  title={isSwitch ? name : say(words.ruleNote, { name, min, max, value: standard.value })}
  data-testid="rule-{name}"
>
  {#if isSwitch}
    <Switch {label} checked={value === 1} onchange={(isOn) => onchange(Number(isOn))} />
  {:else}
    <Stepper {label} {value} {min} {max} {onchange} />
  {/if}
</span>

<style>
  span {
    position: relative;
    display: inline-flex;
    flex: none;
    border-radius: var(--radius);
  }
  .switched {
    border-radius: 20px;
  }
  .changed {
    box-shadow: 0 0 0 2px var(--hint);
  }
  .changed.given {
    box-shadow: 0 0 0 2px var(--warning);
  }
  .given::after {
    position: absolute;
    top: -2px;
    left: -2px;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--warning);
    content: '';
  }
</style>
