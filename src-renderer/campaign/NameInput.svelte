<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    name: string;
    /** Called on Enter or on leaving the field. False keeps the text there, to be mended. */
    onrename: (typed: string) => boolean;
    /** The text is the name again, after Escape or because it was typed so. */
    onrevert?: () => void;
  }

  /** A veteran's name, which is changed by typing over it. Its look is the game's. */
  const { name, onrename, onrevert, ...attributes }: Props = $props();
  let draft: string | null = $state(null);

  function revert(): void {
    draft = null;
    onrevert?.();
  }

  function commit(): void {
    if (draft?.trim() === name) revert();
    else if (draft !== null && onrename(draft.trim())) draft = null;
  }

  function onkeydown({ key, isComposing }: KeyboardEvent): void {
    if (key === 'Enter' && !isComposing) commit();
    if (key === 'Escape') revert();
  }
</script>

<input
  type="text"
  spellcheck="false"
  {...attributes}
  bind:value={() => draft ?? name, (typed) => (draft = typed)}
  onblur={commit}
  {onkeydown}
/>
