<script lang="ts">
  import Strikethrough from '@lucide/svelte/icons/strikethrough';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { EntryResult } from '#worker/games/rocket-strike/referee/replay.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { EventSession } from './event-session.svelte.ts';
  import { words } from './words/desk.ts';

  const { session, outcome }: { session: EventSession; outcome: EntryResult } = $props();
  const { index, struck, deed } = $derived(outcome);
</script>

<!-- Without its note of a clock set back, the match would stand still until the clock caught up. -->
{#if deed.kind !== 'jump' || deed.by > 0}
  <Button
    kind="quiet"
    size="small"
    icon={struck ? Undo : Strikethrough}
    label={say(struck ? words.putBack : words.strike)}
    onclick={() => session.strike(index, !struck)}
  />
{/if}
