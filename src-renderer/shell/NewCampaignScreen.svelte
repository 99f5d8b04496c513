<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { untrack } from 'svelte';
  import type { CampaignRules } from '#worker/campaign/campaign.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import RunForm from '#renderer/campaign/endless/RunForm.svelte';
  import StoryForm from '#renderer/campaign/StoryForm.svelte';
  import { campaignWords as words } from '#renderer/campaign/words.ts';
  import { gameUis, uiOf } from '#renderer/games/registry.ts';
  import { usePalette } from '#renderer/play/palette.svelte.ts';
  import { isTutorialOnOffer, startTutorial } from '#renderer/tutorial/start.ts';
  import { tutorialWords } from '#renderer/tutorial/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import { playableCampaign } from '#renderer/workshop/play.ts';
  import { loadDesign } from '#renderer/workshop/store.ts';
  import CampaignShelf from './library/CampaignShelf.svelte';

  const KINDS = ['story', 'endless'] as const;

  const { path }: { path: readonly string[] } = $props();
  const ui = $derived(uiOf(path[0]) ?? gameUis[0]);
  /** The built-in campaign or, given a design's key, one from the workshop. */
  let rules: CampaignRules | undefined = $state.raw(
    untrack(() => (path[1] ? undefined : ui.campaign?.rules)),
  );
  let kind: (typeof KINDS)[number] = $state('story');

  $effect(() => {
    if (path[1]) void attempt(async () => (rules = playableCampaign(await loadDesign(path[1]))));
  });

  usePalette(() => ui.game.id);
</script>

<Page title="{say(ui.name)}: {say(words.campaigns).toLowerCase()}" back={path[1] ? ['workshop'] : []}>
  {#snippet tools()}
    {#if rules?.endless && !path[1]}
      <Segmented
        label={say(words.campaign)}
        options={KINDS.map((value) => ({ value, label: say(words[value]) }))}
        value={kind}
        onchange={(chosen) => (kind = chosen)}
      />
    {/if}
  {/snippet}
  <div class="column">
    <CampaignShelf heading={say(words.underWay)} game={ui.game.id} offersContinue />
    {#if ui.campaign && rules}
      {const { Backdrop } = $derived(ui.campaign)}
      {const endless = $derived(kind === 'endless' ? rules.endless : undefined)}
      {const { name, prologue } = $derived(endless ?? rules.story)}
      <div class="card new">
        <div class="backdrop" aria-hidden="true"><Backdrop /></div>
        <div class="form">
          <h2>{say(name)}</h2>
          <div>
            <p class="passage">{say(prologue)}</p>
            {#await isTutorialOnOffer(ui) then isNew}
              {#if isNew}
                <div class="lesson">
                  <span class="muted">{say(words.isNew)}</span>
                  <Button size="small" icon={GraduationCap} onclick={() => attempt(() => startTutorial(ui))}>
                    {say(tutorialWords.tutorial)}
                  </Button>
                </div>
              {/if}
            {/await}
          </div>
          {#if endless}<RunForm {rules} {name} />{:else}<StoryForm {rules} isBuiltIn={!path[1]} />{/if}
        </div>
      </div>
    {/if}
  </div>
</Page>

<style>
  .column {
    display: flex;
    flex-direction: column;
    max-width: 1400px;
    min-height: min(100%, 760px);
    margin: 0 auto;
  }
  .new {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) 440px;
    min-height: 440px;
    overflow: hidden;
  }
  .backdrop {
    position: relative;
  }
  .backdrop > :global(*) {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .form {
    display: grid;
    grid-template-rows: auto 1fr;
    gap: 14px;
    padding: 24px;
  }
  p {
    font-size: 16px;
  }
  .lesson {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-top: 12px;
  }
  h2 {
    color: var(--accent);
    font-size: 32px;
    overflow-wrap: anywhere;
  }
</style>
