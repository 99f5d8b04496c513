<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { withSystemKeys } from '#renderer/app/key-name.ts';
  import type { Icon } from './icon.ts';
  import Key from './Key.svelte';

  interface Props extends HTMLButtonAttributes {
    kind?: 'plain' | 'primary' | 'quiet' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: Icon;
    /** The spoken name and tooltip of a button that shows only its icon. */
    label?: string;
    /** Shown as a reminder. Binding it is up to `useShortcuts`. */
    shortcut?: string;
    children?: Snippet;
  }

  const {
    kind = 'plain',
    size = 'medium',
    icon: Picture,
    label,
    shortcut,
    children,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  aria-keyshortcuts={shortcut && withSystemKeys(shortcut).replace('Ctrl', 'Control').replace('⌘', 'Meta+')}
  title={label && shortcut ? `${label} (${withSystemKeys(shortcut)})` : label}
  {...rest}
  class={[kind, size, { square: !children }, rest.class]}
>
  {#if Picture}<Picture aria-hidden={true} />{/if}
  {@render children?.()}
  {#if shortcut && children}<span aria-hidden="true"><Key name={shortcut} /></span>{/if}
</button>

<style>
  button {
    --height: 34px;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: var(--height);
    padding: 0 0.9em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 550;
    white-space: nowrap;
    transition: background-color calc(120ms * var(--tempo));
  }
  button :global(svg) {
    flex: none;
    width: 1.25em;
    height: 1.25em;
  }
  span {
    display: flex;
  }
  .small {
    --height: 28px;
    font-size: 13px;
  }
  .large {
    --height: 42px;
    font-size: 15px;
  }
  .square {
    flex: none;
    width: var(--height);
    padding: 0;
  }
  .quiet {
    border-color: transparent;
    background: none;
  }
  button:hover:enabled {
    background: color-mix(in srgb, var(--raised), var(--text) 10%);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--raised), var(--accent) 16%);
  }
  .primary,
  .danger {
    --fill: var(--accent);
    border-color: transparent;
    background: var(--fill);
    color: var(--on-accent);
    font-weight: 650;
  }
  .danger {
    --fill: var(--danger);
  }
  button:is(.primary, .danger):hover:enabled {
    background: color-mix(in srgb, var(--fill), var(--text) 18%);
  }
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
