<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import type { Flaw } from '#worker/workshop/definition.ts';
  import { describeError } from '#renderer/app/faults.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { editorWords as words } from './words.ts';

  /** What to do next: mend the first flaw, or play. A failure to save comes before either. */
  const { flaws, failure }: { flaws: readonly Flaw[]; failure: unknown } = $props();
  let isListing = $state(false);

  const toneOf = (flaw: Flaw): string => (flaw.isWarning ? 'warning' : 'fatal');
  const { tone, text } = $derived.by(() => {
    if (failure) return { tone: 'fatal', text: say(words.notSaved, { reason: describeError(failure) }) };
    return flaws.length > 0
      ? { tone: toneOf(flaws[0]), text: tell(flaws[0]) }
      : { tone: 'ready', text: say(words.ready) };
  });
  const Picture = $derived(tone === 'ready' ? CircleCheck : CircleAlert);
</script>

<p class="line {tone}" role="status" data-testid="flaw" data-tone={tone}>
  <Picture size={18} aria-hidden="true" />
  {text}
</p>
{#if flaws.length > 1}
  <Button size="small" onclick={() => (isListing = true)}>
    {say(words.moreFlaws, { count: flaws.length - 1 })}
  </Button>
{/if}

{#if isListing}
  <Dialog title={say(words.flaws)} width={620} onclose={() => (isListing = false)}>
    {#each flaws as flaw, index (index)}
      <p class="line {toneOf(flaw)}"><CircleAlert size={18} aria-hidden="true" />{tell(flaw)}</p>
    {/each}
  </Dialog>
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 8px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .line :global(svg) {
    flex: none;
  }
  .ready {
    color: var(--muted);
  }
  .ready :global(svg) {
    color: var(--good);
  }
  .warning {
    color: var(--warning);
  }
  .fatal {
    color: var(--danger);
  }
</style>
