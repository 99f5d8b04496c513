<script lang="ts">
  import { LONGEST_NAME, tidyName } from '#worker/protocol/players.ts';
  import TextField from '#renderer/ui/TextField.svelte';

  interface Props {
    label: string;
    name?: string;
    /** Called once, on Enter or on leaving the field. The name is empty if there is none, or after Escape. */
    ondone: (name: string) => void;
  }

  const { label, name = '', ondone }: Props = $props();
  let typed = $derived(name);
  let isDone = false;

  function finish(given: string): void {
    if (isDone) return;
    isDone = true;
    ondone(tidyName(given));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    finish(event.key === 'Enter' ? typed : '');
  }

  function takeFocus(input: HTMLInputElement): void {
    input.focus();
    input.select();
  }
</script>

<!-- Going to another window is not leaving the field. -->
<TextField
  {label}
  placeholder={label}
  maxlength={LONGEST_NAME}
  data-testid="player-name"
  {onkeydown}
  onblur={({ currentTarget }) => document.activeElement !== currentTarget && finish(typed)}
  bind:value={typed}
  {@attach takeFocus}
/>
