<script lang="ts">
  import { say } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import { common } from '../app/words.ts';
  import Button from './Button.svelte';
  import { confirmation } from './confirmation.svelte.ts';
  import Dialog from './Dialog.svelte';

  // A question is about the screen that asked it, which the native menu or a pasted record can replace.
  $effect(() => {
    void router.path;
    confirmation.answer(false);
  });
</script>

{#each confirmation.question ? [confirmation.question] : [] as question (question)}
  <Dialog title={question.title} onclose={() => confirmation.answer(false)}>
    <p>{question.text}</p>
    {#snippet buttons()}
      <Button onclick={() => confirmation.answer(false)}>{say(common.cancel)}</Button>
      <Button
        data-autofocus
        data-testid="confirm"
        kind={question.dangerous ? 'danger' : 'primary'}
        onclick={() => confirmation.answer(true)}
      >
        {question.confirm}
      </Button>
    {/snippet}
  </Dialog>
{/each}
