<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Play from '@lucide/svelte/icons/play';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { campaignWords } from '#renderer/campaign/words.ts';
  import type { GameUi } from '#renderer/play/game-ui.ts';
  import { usualDraft } from '#renderer/play/setup-draft.svelte.ts';
  import { startDraft } from '#renderer/play/start.ts';
  import OfferDialog from '#renderer/tutorial/OfferDialog.svelte';
  import { isTutorialOnOffer, startTutorial } from '#renderer/tutorial/start.ts';
  import { tutorialWords } from '#renderer/tutorial/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { shellWords } from '../words.ts';

  const { ui }: { ui: GameUi } = $props();
  const { id } = $derived(ui.game);
  let isOffering = $state(false);

  const play = async (): Promise<void> => startDraft(ui, await usualDraft(ui));

  async function offerOrPlay(): Promise<void> {
    isOffering = await isTutorialOnOffer(ui);
    if (!isOffering) await play();
  }
</script>

<section class="card" aria-labelledby="name-{id}" data-game={id} data-testid="game-{id}">
  <div class="cover" aria-hidden="true"><ui.Cover /></div>
  <div class="text">
    <h2 id="name-{id}">{say(ui.name)}</h2>
    <p class="muted">{say(ui.tagline)}</p>
    <div class="buttons">
      <Button icon={Play} data-testid="play-{id}" onclick={() => attempt(offerOrPlay)}>
        {say(shellWords.play)}
      </Button>
      <Button kind="quiet" data-testid="set-up-{id}" onclick={() => router.go('new', id)}>
        {say(shellWords.setUp)}
      </Button>
      {#if ui.campaign}
        <Button
          kind="quiet"
          size="small"
          icon={Flag}
          data-testid="campaign-{id}"
          onclick={() => router.go('campaigns', id)}
        >
          {say(campaignWords.campaign)}
        </Button>
      {/if}
      {#if ui.tutorial}
        <Button
          kind="quiet"
          size="small"
          icon={GraduationCap}
          data-testid="tutorial-{id}"
          onclick={() => attempt(() => startTutorial(ui))}
        >
          {say(tutorialWords.tutorial)}
        </Button>
      {/if}
    </div>
  </div>
</section>

{#if isOffering}<OfferDialog {ui} onplay={play} onclose={() => (isOffering = false)} />{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }
  .cover {
    position: relative;
    /* The covers are composed for this shape, and any other cuts their pieces. */
    aspect-ratio: 3 / 2;
  }
  .cover > :global(*) {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .text {
    display: grid;
    flex: 1;
    grid-template-rows: auto 1fr;
    gap: 6px;
    padding: 14px 16px 16px;
  }
  h2 {
    font-size: 25px;
  }
  p {
    min-height: 4lh;
    font-size: 13px;
  }
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
