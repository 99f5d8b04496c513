<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import type { GameUi } from '#renderer/play/game-ui.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { closeTutorialOffer, startTutorial } from './start.ts';
  import { tutorialWords as words } from './words.ts';

  const { ui, onplay, onclose }: { ui: GameUi; onplay: () => Promise<void>; onclose: () => void } = $props();
</script>

<Dialog title={say(words.offer, { game: ui.name })} {onclose}>
  <p>{say(words.offerText)}</p>
  {#snippet buttons()}
    <Button data-testid="decline-tutorial" onclick={() => attempt(() => closeTutorialOffer(ui).then(onplay))}>
      {say(words.decline)}
    </Button>
    <Button
      kind="primary"
      icon={GraduationCap}
      data-autofocus
      onclick={() => attempt(() => startTutorial(ui))}
    >
      {say(words.accept)}
    </Button>
  {/snippet}
</Dialog>
