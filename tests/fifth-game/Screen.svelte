<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import BoardFrame from '#renderer/play/frame/BoardFrame.svelte';
  import EndTurn from '#renderer/play/frame/EndTurn.svelte';
  import type { SessionView } from '#renderer/play/session/session-view.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Position from './Position.svelte';
  import { END, TAKE, type Setup, type State } from './rules.ts';
  import { words } from './words.ts';

  const { session }: { session: SessionView<Setup, State> } = $props();
</script>

<BoardFrame prompt={say(words.take)}>
  {#snippet board()}<Position view={session.view} />{/snippet}
  {#snippet panel()}<p>{say(words.tagline)}</p>{/snippet}
  {#snippet actions()}
    <Button data-repeats onclick={() => session.perform([TAKE])}>{say(words.take)}</Button>
    <EndTurn onend={() => session.perform([END])} />
  {/snippet}
</BoardFrame>
