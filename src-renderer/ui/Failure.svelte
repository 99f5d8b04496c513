<script lang="ts">
  import type { Phrase } from '../../src-worker/rules/phrase.ts';
  import { describeError } from '../app/faults.ts';
  import { say } from '../app/language.ts';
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
