<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import type { Front } from '#renderer/play/game-ui.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { closeTutorialOffer, startTutorial } from './start.ts';
  import { tutorialWords as words } from './words.ts';

  const { front, onplay, onclose }: { front: Front; onplay: () => Promise<void>; onclose: () => void } =
    $props();
</script>

<Dialog title={say(words.offer, { game: front.name })} {onclose}>
  <p>{say(words.offerText)}</p>
  {#snippet buttons()}
    <Button
      data-testid="decline-tutorial"
      onclick={() => attempt(() => closeTutorialOffer(front).then(onplay))}
    >
      {say(words.decline)}
    </Button>
    <Button
      kind="primary"
      icon={GraduationCap}
      data-autofocus
      onclick={() => attempt(() => startTutorial(front))}
    >
      {say(words.accept)}
    </Button>
  {/snippet}
</Dialog>
