<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { RESIGN } from '#worker/core/game.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import CoachCard from '../coach/CoachCard.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';

  const { session }: { session: GameSession } = $props();
  const { surrender } = $derived(session);
  const text = $derived(
    surrender.offer?.action === RESIGN ? playWords.offersToResign : playWords.offersToConcede,
  );
</script>

<CoachCard icon={Flag} tone="good" testId="surrender">
  <p>{say(text)}</p>
  {#snippet buttons()}
    <Button kind="primary" size="small" onclick={() => session.acceptSurrender()}>
      {say(playWords.accept)}
    </Button>
    <Button kind="quiet" size="small" onclick={() => surrender.decline()}>{say(playWords.playOn)}</Button>
  {/snippet}
</CoachCard>
