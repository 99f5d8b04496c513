<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { say, tell } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { KeptGame } from './kept-game.svelte.ts';
  import { phoneWords } from './words.ts';

  const { kept }: { kept: KeptGame } = $props();
  const { trouble } = $derived(kept);
</script>

{#if trouble}
  <div class={trouble.kind} role="alert">
    <p>{say(phoneWords[trouble.kind])} {trouble.kind === 'unreadable' ? tell(trouble.reason) : ''}</p>
    {#if trouble.kind === 'unreadable'}
      <a download="ledger.json" href={URL.createObjectURL(new Blob([trouble.text]))}>
        {say(phoneWords.download)}
      </a>
    {:else if trouble.kind === 'conflict'}
      <Button onclick={() => kept.overwrite()}>{say(phoneWords.keepThis)}</Button>
      <Button onclick={() => kept.takeStored()}>{say(phoneWords.takeStored)}</Button>
    {:else if trouble.kind === 'refused'}
      {#if kept.game}<Button onclick={() => kept.save()}>{say(common.retry)}</Button>{/if}
    {:else}
      <Button kind="quiet" icon={X} label={say(common.close)} onclick={() => kept.dismiss()} />
    {/if}
  </div>
{/if}

<style>
  div {
    --tone: var(--danger);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
    padding: 4px 4px 4px 10px;
    border: 1px solid var(--tone);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface), var(--tone) 14%);
    font-size: 13px;
    line-height: 1.25;
  }
  .followed {
    --tone: var(--accent);
  }
  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
  :is(.conflict, .unreadable) p {
    flex-basis: 100%;
    padding-top: 4px;
  }
  a {
    display: flex;
    align-items: center;
    color: inherit;
    font-weight: 600;
  }
</style>
