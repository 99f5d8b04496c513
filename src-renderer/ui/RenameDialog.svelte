<script lang="ts">
  import { LONGEST_TEXT } from '#worker/core/headers.ts';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    title: string;
    onrename: (title: string) => void;
    onclose: () => void;
  }

  const { title, onrename, onclose }: Props = $props();
  let typed = $derived(title);

  function submit(event: Event): void {
    event.preventDefault();
    if (!typed.trim()) return;
    onrename(typed.trim());
    onclose();
  }
</script>

<Dialog title={say(common.rename)} {onclose}>
  <form onsubmit={submit}>
    <TextField
      label={say(common.title)}
      maxlength={LONGEST_TEXT}
      data-autofocus
      onfocus={(event) => event.currentTarget.select()}
      bind:value={typed}
    />
  </form>
  {#snippet buttons()}
    <Button onclick={onclose}>{say(common.cancel)}</Button>
    <Button kind="primary" disabled={!typed.trim()} onclick={submit}>{say(common.rename)}</Button>
  {/snippet}
</Dialog>
