<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from './Button.svelte';
  import { toasts, type Toast } from './toasts.svelte.ts';

  function act(toast: Toast): void {
    toasts.dismiss(toast);
    toast.action?.run();
  }
</script>

<div class="toasts" aria-live="polite">
  {#each toasts.shown as toast (toast)}
    <div class={['toast card', toast.tone]} data-testid="toast">
      <p>{toast.text}</p>
      {#if toast.action}<Button size="small" onclick={() => act(toast)}>{toast.action.label}</Button>{/if}
      <Button
        kind="quiet"
        size="small"
        icon={X}
        label={say(common.close)}
        onclick={() => toasts.dismiss(toast)}
      />
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    bottom: var(--toast-bottom, 20px);
    left: 20px;
    z-index: var(--layer-toast);
    display: grid;
    justify-items: start;
    gap: 8px;
    max-width: 640px;
    pointer-events: none;
  }
  .toast {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 8px 8px 16px;
    background: var(--raised);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .error {
    border-color: var(--danger);
  }
</style>
