<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { MissionRules } from '#worker/campaign/campaign.ts';
  import { MOST_DEFEATS } from '#worker/campaign/endless.ts';
  import { beginRun } from '#worker/campaign/progress.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { MAX_SEED } from '#worker/core/random.ts';
  import { parseWholeNumber } from '#worker/core/spelling.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { freshSeed } from '#renderer/play/saves.ts';
  import { roster } from '#renderer/players/roster.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { createCampaign } from '../journey.ts';
  import { campaignWords as words } from '../words.ts';
  import { bestRuns } from './runs.ts';

  /** A seed that is offered is short enough to tell a friend. */
  const SHORT_SEEDS = 100_000;

  const { rules, name }: { rules: MissionRules; name: Phrase } = $props();
  const offered = freshSeed() % SHORT_SEEDS;
  let typed = $state('');
  const seed = $derived(typed.trim() === '' ? offered : (parseWholeNumber(typed.trim()) ?? Infinity));

  function begin(): void {
    if (seed <= MAX_SEED)
      void attempt(() => createCampaign(beginRun(rules, say(name), seed, roster.current.key)));
  }
</script>

<p class="muted">{say(words.runTerms, { most: MOST_DEFEATS })}</p>
{#await bestRuns(rules.game.id).catch(() => []) then best}
  {#if best.length > 0}
    <section data-testid="best-runs">
      <h3 class="caption">{say(words.bestRuns)}</h3>
      {#each best as { player, run } (player.key)}
        <p><b class="truncated">{roster.labelOf(player)}</b><span>{say(words.runOf, run)}</span></p>
      {/each}
    </section>
  {/if}
{/await}
<Field label={say(words.seed)} note={say(words.seedNote)}>
  <div class="seed">
    <TextField
      label={say(words.seed)}
      inputmode="numeric"
      placeholder={String(offered)}
      onkeydown={({ key }) => key === 'Enter' && begin()}
      bind:value={typed}
    />
  </div>
</Field>
{#if seed > MAX_SEED}<p class="fault" role="alert">{say(words.badSeed, { most: MAX_SEED })}</p>{/if}
<Button
  kind="primary"
  size="large"
  icon={Flag}
  data-testid="begin-run"
  disabled={seed > MAX_SEED}
  onclick={begin}
>
  {say(words.beginRun)}
</Button>

<style>
  section p {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    white-space: nowrap;
  }
  .seed {
    flex: none;
    width: 130px;
  }
  .fault {
    color: var(--danger);
  }
</style>
