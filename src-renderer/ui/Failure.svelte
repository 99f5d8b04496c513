<script lang="ts">
  import type { Phrase } from '#worker/core/phrase.ts';
  import { describeError } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import Page from './Page.svelte';

  const { title, error }: { title: Phrase; error: unknown } = $props();
</script>

<Page title={say(title)}>
  <p class="card" role="alert" data-testid="failure">{describeError(error)}</p>
</Page>

<style>
  p {
    padding: 20px;
    user-select: text;
  }
</style>
