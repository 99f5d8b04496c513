<script lang="ts">
  import { withSystemKeys } from '#renderer/app/key-name.ts';
  import { say } from '#renderer/app/language.ts';
  import { shortcutsInForce } from '#renderer/app/shortcuts.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Key from '#renderer/ui/Key.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={say(common.keys)} width={860} {onclose}>
  <dl>
    {#each shortcutsInForce() as shortcut (shortcut)}
      <div>
        <dt>{withSystemKeys(say(shortcut.label))}</dt>
        <dd>
          {#each shortcut.keys as name (name)}<Key {name} />{/each}
        </dd>
      </div>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    columns: 2;
    column-gap: 36px;
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  dd {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: end;
    gap: 3px;
    max-width: 55%;
  }
</style>
