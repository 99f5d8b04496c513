<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { openingWithoutCompany } from '#worker/campaign/campaign.ts';
  import { MOST_LINES, type LineDesign } from '#worker/campaign/design.ts';
  import { EMBLEMS } from '#worker/campaign/emblems.ts';
  import { playableMission } from '#worker/campaign/story.ts';
  import { SPECTATOR } from '#worker/core/game.ts';
  import { Match } from '#worker/core/match.ts';
  import { RecordError } from '#worker/core/record-error.ts';
  import { say } from '#renderer/app/language.ts';
  import { EMBLEM_ART } from '#renderer/campaign/story/emblem-art.ts';
  import Enemy from '#renderer/campaign/story/Enemy.svelte';
  import SpokenLine from '#renderer/campaign/story/SpokenLine.svelte';
  import { campaignWords } from '#renderer/campaign/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import EditorFrame from '../EditorFrame.svelte';
  import type { OpenDesign } from '../open-design.svelte.ts';
  import TextBox from '../TextBox.svelte';
  import GroundForm from './GroundForm.svelte';
  import LineForm from './LineForm.svelte';
  import { storyWords as words } from './words.ts';

  const FIRST_LINE: LineDesign = { speaker: '', text: '', measure: 'turns', atLeast: 1 };

  const { open }: { open: OpenDesign } = $props();
  const { design, mission, index, ui } = $derived(open);
  const { campaign } = $derived(open.workshop.rules);
  const played = $derived(playableMission(campaign, design, index));
  /** Null for a mission in the making that does not open yet. */
  const start = $derived.by(() => {
    try {
      return new Match(openingWithoutCompany(campaign, played, 'normal'));
    } catch (error) {
      if (error instanceof RecordError) return null;
      throw error;
    }
  });
</script>

<EditorFrame isForm>
  {#snippet main()}
    <GroundForm
      ground={mission.ground}
      places={campaign.places}
      onchange={(ground) => open.changeMission({ ground })}
    />
    <Field label={say(words.enemy)} note={say(words.enemyNote)}>
      <div class="enemy">
        <TextBox
          isBare
          label={say(words.enemyName)}
          text={mission.enemy}
          placeholder={say(words.enemyName)}
          onchange={(enemy, stroke) => open.changeMission({ enemy }, stroke)}
        />
        <Select
          label={say(words.emblem)}
          options={EMBLEMS.map((value) => ({ value, label: say(EMBLEM_ART[value].name) }))}
          value={mission.emblem ?? EMBLEMS[0]}
          onchange={(emblem) => open.changeMission({ emblem })}
        />
      </div>
    </Field>
    <Field label={say(words.lines)} note={say(words.linesNote)}>
      <Button
        size="small"
        icon={Plus}
        disabled={mission.lines.length >= MOST_LINES}
        onclick={() => open.changeMission({ lines: [...mission.lines, FIRST_LINE] })}
      >
        {say(words.addLine)}
      </Button>
    </Field>
    {#each mission.lines as line, place (place)}
      <LineForm
        {line}
        number={place + 1}
        measures={campaign.measures}
        enemy={say(played.enemy ?? campaignWords.enemy)}
        onchange={(changed, stroke) =>
          open.changeMission({ lines: mission.lines.with(place, changed) }, stroke)}
        onremove={() => open.changeMission({ lines: mission.lines.toSpliced(place, 1) })}
      />
    {/each}
    {#each ['victory', 'defeat'] as const as result (result)}
      <TextBox
        label={say(words[result])}
        text={mission[result]}
        rows={2}
        onchange={(text, stroke) => open.changeMission({ [result]: text }, stroke)}
      />
    {/each}
  {/snippet}
  {#snippet side()}
    <p class="caption">{say(words.preview)}</p>
    {#if start}
      <div class="picture" aria-hidden="true">
        <ui.Thumbnail setup={start.opening.setup} view={start.view(SPECTATOR)} />
      </div>
    {/if}
    <Enemy rules={campaign} mission={played} setup={start?.opening.setup ?? null} />
    {#each played.lines as line, place (place)}<SpokenLine mission={played} {line} />{/each}
  {/snippet}
</EditorFrame>

<style>
  .enemy {
    display: grid;
    grid-template-columns: 300px auto;
    gap: 8px;
  }
  .picture {
    position: relative;
    aspect-ratio: 16 / 10;
    overflow: hidden;
    border-radius: var(--radius);
  }
  .picture > :global(*) {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
