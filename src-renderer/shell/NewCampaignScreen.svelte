<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { DIFFICULTIES, type Difficulty } from '#worker/campaign/missions.ts';
  import { beginCampaign } from '#worker/campaign/progress.ts';
  import { LONGEST_TEXT } from '#worker/core/headers.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { createCampaign } from '#renderer/campaign/journey.ts';
  import { campaignWords as words } from '#renderer/campaign/words.ts';
  import { gameUis, uiOf } from '#renderer/games/registry.ts';
  import { usePalette } from '#renderer/play/palette.svelte.ts';
  import { seatWords } from '#renderer/play/seats.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import CampaignShelf from './library/CampaignShelf.svelte';

  const { path }: { path: readonly string[] } = $props();
  const ui = $derived(uiOf(path[0]) ?? gameUis[0]);
  let name = $state('');
  let difficulty: Difficulty = $state('normal');

  usePalette(() => ui.game.id);
</script>

<Page title="{say(ui.name)}: {say(words.campaigns).toLowerCase()}">
  <div class="column">
    <CampaignShelf heading={say(words.underWay)} game={ui.game.id} />
    {#if ui.campaign}
      {const { rules, Backdrop } = $derived(ui.campaign)}
      <div class="card new">
        <div class="backdrop" aria-hidden="true"><Backdrop /></div>
        <div class="form">
          <h2>{say(rules.story.name)}</h2>
          <p>{say(rules.story.prologue)}</p>
          <Field label={say(words.name)}>
            <TextField
              label={say(words.name)}
              placeholder={say(rules.story.name)}
              maxlength={LONGEST_TEXT}
              bind:value={name}
            />
          </Field>
          <Field label={say(words.difficulty)}>
            <Segmented
              label={say(words.difficulty)}
              options={DIFFICULTIES.map((value) => ({ value, label: say(seatWords[value]) }))}
              value={difficulty}
              onchange={(chosen) => (difficulty = chosen)}
            />
          </Field>
          <Button
            kind="primary"
            size="large"
            icon={Flag}
            data-testid="begin-campaign"
            onclick={() =>
              attempt(() =>
                createCampaign(beginCampaign(rules, name.trim() || say(rules.story.name), difficulty)),
              )}
          >
            {say(words.begin)}
          </Button>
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
  h2 {
    color: var(--accent);
    font-size: 32px;
  }
</style>
