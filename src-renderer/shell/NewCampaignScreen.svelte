<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { untrack } from 'svelte';
  import type { CampaignRules } from '#worker/campaign/campaign.ts';
  import { opponentIn } from '#worker/campaign/opponent.ts';
  import { beginCampaign, type CampaignProgress } from '#worker/campaign/progress.ts';
  import { LONGEST_TEXT } from '#worker/core/headers.ts';
  import { LEVELS, type Level } from '#worker/protocol/levels.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { challengeFor, challengesOf, type Challenge } from '#renderer/campaign/challenge.ts';
  import { createCampaign } from '#renderer/campaign/journey.ts';
  import { campaignWords as words } from '#renderer/campaign/words.ts';
  import { gameUis, uiOf } from '#renderer/games/registry.ts';
  import { usualLevel } from '#renderer/play/coach/results.ts';
  import { usePalette } from '#renderer/play/palette.svelte.ts';
  import { seatWords } from '#renderer/play/seats.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { playableCampaign } from '#renderer/workshop/play.ts';
  import { loadDesign } from '#renderer/workshop/store.ts';
  import CampaignShelf from './library/CampaignShelf.svelte';

  const { path }: { path: readonly string[] } = $props();
  const ui = $derived(uiOf(path[0]) ?? gameUis[0]);
  /** The built-in campaign or, given a design's key, one from the workshop. */
  let rules: CampaignRules | undefined = $state.raw(
    untrack(() => (path[1] ? undefined : ui.campaign?.rules)),
  );
  let name = $state('');
  let level: Level = $state(LEVELS[0]);
  let chosen: Challenge | null = $state(null);
  const challenge: Challenge = $derived(chosen ?? (rules ? challengeFor(rules, level) : 'easy'));

  $effect(() => void usualLevel(ui.game.id).then((usual) => (level = usual)));

  $effect(() => {
    if (path[1]) void attempt(async () => (rules = playableCampaign(await loadDesign(path[1]))));
  });

  function progressOf(campaign: CampaignRules): CampaignProgress {
    const title = name.trim() || say(campaign.story.name);
    if (challenge !== 'gentle') return beginCampaign(campaign, title, challenge);
    return { ...beginCampaign(campaign, title, 'easy'), isGentle: true };
  }

  usePalette(() => ui.game.id);
</script>

<Page title="{say(ui.name)}: {say(words.campaigns).toLowerCase()}" back={path[1] ? ['workshop'] : []}>
  <div class="column">
    <CampaignShelf heading={say(words.underWay)} game={ui.game.id} />
    {#if ui.campaign && rules}
      {const { Backdrop } = $derived(ui.campaign)}
      <div class="card new">
        <div class="backdrop" aria-hidden="true"><Backdrop /></div>
        <div class="form">
          <h2>{say(rules.story.name)}</h2>
          <p class="passage">{say(rules.story.prologue)}</p>
          <Field label={say(words.name)}>
            <TextField
              label={say(words.name)}
              placeholder={say(rules.story.name)}
              maxlength={LONGEST_TEXT}
              bind:value={name}
            />
          </Field>
          <div class="challenge">
            <p class="label">{say(words.difficulty)}</p>
            <Segmented
              label={say(words.difficulty)}
              options={challengesOf(ui.game).map((value) => ({ value, label: say(words[value]) }))}
              value={challenge}
              onchange={(value) => (chosen = value)}
            />
            {#if ui.game.seats > 1}
              <p class="muted note" data-testid="opponent">
                {#if challenge !== 'gentle' && !path[1]}
                  {say(words.meantFor, { level: seatWords[rules.meantFor[challenge]] })}
                {/if}
                {say(challenge === 'gentle' || !path[1] ? words.growingOpponent : words.opponent, {
                  level: seatWords[opponentIn(progressOf(rules), rules.story.missions[0])],
                })}
              </p>
            {/if}
          </div>
          <Button
            kind="primary"
            size="large"
            icon={Flag}
            data-testid="begin-campaign"
            onclick={() => attempt(async () => rules && createCampaign(progressOf(rules)))}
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
  .challenge {
    display: grid;
    gap: 6px;
  }
  .label {
    font-size: inherit;
    font-weight: 550;
  }
  .note {
    font-size: 12px;
  }
  h2 {
    color: var(--accent);
    font-size: 32px;
    overflow-wrap: anywhere;
  }
</style>
