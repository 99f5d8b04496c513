<script lang="ts" module>
  import type { Icon } from './icon.ts';

  export interface MenuItem {
    readonly label: string;
    readonly icon?: Icon;
    readonly disabled?: boolean;
    readonly run: () => void;
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import Button from './Button.svelte';

  const { label, items }: { label: string; items: readonly MenuItem[] } = $props();
  let open = $state(false);
  let isOpenedByMouse = false;

  function toggle({ detail }: MouseEvent): void {
    open = !open;
    // The keyboard's clicks count 0.
    isOpenedByMouse = detail > 0;
  }

  /** Like any clicked button it does not keep the focus, or the next Enter or arrow would open it again. */
  function returnFocus(event: Event): void {
    if (isOpenedByMouse) event.preventDefault();
    isOpenedByMouse = open && isOpenedByMouse;
  }
</script>

<DropdownMenu.Root bind:open>
  <DropdownMenu.Trigger>
    {#snippet child({ props })}
      <!-- On a click and not on a press, or the second half of a double click would close it again. -->
      <Button
        {...props}
        kind="quiet"
        icon={Ellipsis}
        {label}
        onpointerdown={null}
        onpointerup={null}
        onclick={toggle}
      />
    {/snippet}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="menu card"
      align="end"
      sideOffset={4}
      preventScroll={false}
      onCloseAutoFocus={returnFocus}
    >
      {#each items as item (item.label)}
        <DropdownMenu.Item disabled={item.disabled} onSelect={item.run}>
          {#if item.icon}<item.icon aria-hidden={true} />{/if}
          {item.label}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global {
    .menu {
      z-index: var(--layer-menu);
      padding: 6px;
      outline: 0;
      box-shadow: var(--shadow);

      [role='menuitem'] {
        display: flex;
        align-items: center;
        gap: 10px;
        padding: 7px 14px 7px 10px;
        border-radius: var(--radius);
        outline: 0;
        cursor: pointer;
      }
      [data-highlighted] {
        background: color-mix(in srgb, var(--surface), var(--accent) 18%);
      }
      [data-disabled] {
        opacity: 0.45;
        cursor: default;
      }
      svg {
        width: 16px;
        height: 16px;
      }
    }
  }
</style>
