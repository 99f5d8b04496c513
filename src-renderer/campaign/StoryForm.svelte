<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { CampaignRules } from '#worker/campaign/campaign.ts';
  import { opponentIn } from '#worker/campaign/opponent.ts';
  import { beginCampaign, beginGently, type CampaignProgress } from '#worker/campaign/progress.ts';
  import { LONGEST_TEXT } from '#worker/core/headers.ts';
  import { LEVELS, type Level } from '#worker/protocol/levels.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { usualLevel } from '#renderer/play/coach/results.ts';
  import { seatWords } from '#renderer/play/seats.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { challengeFor, challengesOf, type Challenge } from './challenge.ts';
  import { createCampaign } from './journey.ts';
  import { campaignWords as words } from './words.ts';

  /** Begins a campaign. Only a built-in one has been measured for the levels that its difficulties are meant for. */
  const { rules, isBuiltIn }: { rules: CampaignRules; isBuiltIn: boolean } = $props();
  let name = $state('');
  let level: Level = $state(LEVELS[0]);
  let chosen: Challenge | null = $state(null);
  const challenge: Challenge = $derived(chosen ?? challengeFor(rules, level));

  $effect(() => void usualLevel(rules.game.id).then((usual) => (level = usual)));

  function begun(): CampaignProgress {
    const title = name.trim() || say(rules.story.name);
    return challenge === 'gentle' ? beginGently(rules, title) : beginCampaign(rules, title, challenge);
  }
</script>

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
    options={challengesOf(rules.game).map((value) => ({ value, label: say(words[value]) }))}
    value={challenge}
    onchange={(value) => (chosen = value)}
  />
  <p class="muted note" data-testid="opponent">
    {#if challenge !== 'gentle' && isBuiltIn}
      {say(words.meantFor, { level: seatWords[rules.meantFor[challenge]] })}
    {/if}
    {#if rules.game.seats > 1}
      {say(challenge === 'gentle' || isBuiltIn ? words.growingOpponent : words.opponent, {
        level: seatWords[opponentIn(begun(), rules.story.missions[0])],
      })}
    {/if}
  </p>
</div>
<Button
  kind="primary"
  size="large"
  icon={Flag}
  data-testid="begin-campaign"
  onclick={() => attempt(() => createCampaign(begun()))}
>
  {say(words.begin)}
</Button>

<style>
  .challenge {
    display: grid;
    gap: 6px;
  }
  .label {
    font-weight: 550;
  }
  .note {
    min-height: 2lh;
    font-size: 12px;
  }
</style>
