<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Message } from '#worker/core/phrase.ts';
  import { tell } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { Picture } from '../art/icons.ts';

  /** It stays clickable while it is refused, so that a click can tell why. */
  interface Props {
    icon: Picture;
    /** Its name, for a tutorial to point at. */
    thing: string;
    refusal: Message | null;
    shortcut?: string;
    pressed?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  const { icon, thing, refusal, shortcut, pressed, onclick, children }: Props = $props();
</script>

<Button
  size="small"
  {icon}
  {shortcut}
  data-thing={thing}
  data-testid={thing}
  aria-pressed={pressed}
  aria-disabled={refusal !== null}
  title={refusal && tell(refusal)}
  {onclick}
>
  {@render children()}
</Button>
