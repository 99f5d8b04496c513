<script lang="ts">
  import type { Snippet } from 'svelte';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';

  interface Props {
    title: string;
    confirm: string;
    /** Why it cannot be submitted as it stands; empty if it can. */
    refusal: string;
    onsubmit: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, confirm, refusal, onsubmit, onclose, children }: Props = $props();

  function submit(event: Event): void {
    event.preventDefault();
    if (refusal) return;
    void onsubmit();
    onclose();
  }
</script>

<Dialog {title} width={560} {onclose}>
  <form onsubmit={submit}>
    {@render children()}
    <p role="alert">{refusal}</p>
    <footer>
      <Button onclick={onclose}>{say(common.cancel)}</Button>
      <Button type="submit" kind="primary" aria-disabled={refusal !== ''}>{confirm}</Button>
    </footer>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 10px;
  }
  p {
    min-height: 1lh;
    color: var(--danger);
  }
  footer {
    display: flex;
    justify-content: end;
    gap: 8px;
  }
</style>
