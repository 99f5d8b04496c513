<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { LONGEST_TEXT } from '../../src-worker/rules/headers.ts';
  import { DIFFICULTIES, type Difficulty } from '../../src-worker/rules/missions.ts';
  import { beginCampaign } from '../../src-worker/rules/progress.ts';
  import { attempt } from '../app/faults.ts';
  import { say } from '../app/language.ts';
  import { createCampaign } from '../campaign/journey.ts';
  import { campaignWords as words } from '../campaign/words.ts';
  import { frontOf, fronts } from '../games/registry.ts';
  import { usePalette } from '../play/palette.svelte.ts';
  import { seatWords } from '../play/seats.ts';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Page from '../ui/Page.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import TextField from '../ui/TextField.svelte';
  import CampaignShelf from './CampaignShelf.svelte';

  const { path }: { path: readonly string[] } = $props();
  const front = $derived(frontOf(path[0]) ?? fronts[0]);
  let name = $state('');
  let difficulty: Difficulty = $state('normal');

  usePalette(() => front.game.id);
</script>

<Page title="{say(front.name)}: {say(words.campaigns).toLowerCase()}">
  <div class="column">
    <CampaignShelf heading={say(words.underWay)} game={front.game.id} />
    {#if front.campaign}
      {const { rules, Backdrop } = $derived(front.campaign)}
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
