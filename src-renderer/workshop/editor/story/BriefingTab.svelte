<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LARGEST_EXTRA, MOST_FEATS, type FeatDesign } from '#worker/campaign/design.ts';
  import { missionNameOf, playableMission } from '#worker/campaign/story.ts';
  import { withoutHeaders } from '#worker/core/headers.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';
  import Goals from '#renderer/campaign/Goals.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import EditorFrame from '../EditorFrame.svelte';
  import type { OpenDesign } from '../open-design.svelte.ts';
  import TextBox from '../TextBox.svelte';
  import { editorWords } from '../words.ts';
  import FeatForm from './FeatForm.svelte';
  import OpponentForm from './OpponentForm.svelte';
  import { storyWords as words } from './words.ts';

  const FIRST_FEAT: FeatDesign = { text: '', measure: 'turns', atMost: 10 };
  const EXTRA_STEP = 10;

  const { open }: { open: OpenDesign } = $props();
  const { design, mission, index } = $derived(open);
  const { campaign } = $derived(open.workshop.rules);
  const isInCampaign = $derived(design.kind === 'campaign');
  const played = $derived(playableMission(campaign, design, index));
</script>

{#snippet fromFile(note: Phrase, remove: () => void)}
  <div class="from-file">
    <p class="muted">{say(note)}</p>
    <Button size="small" onclick={remove}>{say(words.dropThem)}</Button>
  </div>
{/snippet}

<EditorFrame isForm>
  {#snippet main()}
    <TextBox
      label={say(editorWords.name)}
      text={isInCampaign ? mission.name : design.name}
      placeholder={say(missionNameOf(design, index))}
      onchange={(name, stroke) =>
        isInCampaign ? open.changeMission({ name }, stroke) : open.change({ name }, stroke)}
    />
    <TextBox
      label={say(words.briefing)}
      text={mission.briefing}
      rows={4}
      placeholder={say(words.briefingHint)}
      onchange={(briefing, stroke) => open.changeMission({ briefing }, stroke)}
    />
    <div>
      <TextBox
        label={say(words.objective)}
        text={mission.objective}
        placeholder={say(played.objective)}
        onchange={(objective, stroke) => open.changeMission({ objective }, stroke)}
      />
      <p class="muted note">{say(words.objectiveNote)}</p>
    </div>
    <Field label={say(words.feats)} note={say(words.featsNote)}>
      <Button
        size="small"
        icon={Plus}
        disabled={mission.feats.length >= MOST_FEATS}
        onclick={() => open.changeMission({ feats: [...mission.feats, FIRST_FEAT] })}
      >
        {say(words.addFeat)}
      </Button>
    </Field>
    {#each mission.feats as feat, place (place)}
      <FeatForm
        {feat}
        number={place + 1}
        measures={campaign.measures}
        wording={played.feats[place].text}
        onchange={(changed, stroke) =>
          open.changeMission({ feats: mission.feats.with(place, changed) }, stroke)}
        onremove={() => open.changeMission({ feats: mission.feats.toSpliced(place, 1) })}
      />
    {/each}
    {#if campaign.game.seats > 1}<OpponentForm {open} />{/if}
    {#each isInCampaign ? Object.entries(campaign.extras ?? {}) : [] as [name, extra] (name)}
      <Field label={say(extra.words)} note={say(extra.note)}>
        <Stepper
          label={say(extra.words)}
          value={mission.extra[name]}
          min={0}
          max={LARGEST_EXTRA}
          step={EXTRA_STEP}
          onchange={(value) => open.changeMission({ extra: { ...mission.extra, [name]: value } }, name)}
        />
      </Field>
    {/each}
    {#if Object.keys(mission.byDifficulty).length > 0}
      {@render fromFile(words.byDifficulty, () => open.changeMission({ byDifficulty: {} }))}
    {/if}
    {#if 'House' in mission.headers || 'Rules' in mission.headers}
      {@render fromFile(words.ownRules, () =>
        open.changeMission({ headers: withoutHeaders(mission.headers, 'Rules', 'House') }),
      )}
    {/if}
  {/snippet}
  {#snippet side()}
    <p class="caption">{say(words.preview)}</p>
    <h2 class="passage">{say(played.name)}</h2>
    <p class="passage">{say(played.briefing)}</p>
    <Goals mission={played} />
  {/snippet}
</EditorFrame>

<style>
  h2 {
    color: var(--accent);
    font-size: 26px;
  }
  .note {
    margin-top: 4px;
    font-size: 12px;
  }
  .from-file {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
  }
</style>
