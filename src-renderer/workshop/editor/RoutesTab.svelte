<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { MOST_MISSIONS, type Design } from '#worker/campaign/design.ts';
  import { missionNameOf } from '#worker/campaign/story.ts';
  import { mayLead, withMission, withoutMission, withRoute } from '#worker/workshop/routes.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import { toasts } from '#renderer/ui/toasts.svelte.ts';
  import SourceDialog from '../SourceDialog.svelte';
  import DesignMap from './DesignMap.svelte';
  import EditorFrame from './EditorFrame.svelte';
  import type { OpenDesign } from './open-design.svelte.ts';
  import TextBox from './TextBox.svelte';
  import { editorWords as words } from './words.ts';

  const { open }: { open: OpenDesign } = $props();
  const { design, mission, index } = $derived(open);
  const { missions } = $derived(design);
  const destinations = $derived(
    missions.flatMap(({ id }, place) =>
      mayLead(missions, mission.id, id) ? { id, name: say(missionNameOf(design, place)) } : [],
    ),
  );
  let isAdding = $state(false);

  function add(source: Design, isBlank: boolean): void {
    const added = withMission(missions, { ...source.missions[0], name: isBlank ? '' : source.name }, mission);
    open.change({ missions: added });
    open.missionId = added[added.length - 1].id;
    if (source.house !== '' && source.house !== design.house) toasts.show({ text: say(words.rulesLeftOut) });
  }

  function remove(): void {
    open.change({ missions: withoutMission(missions, mission) });
    open.missionId = open.mission.id;
  }
</script>

<EditorFrame>
  {#snippet main()}<DesignMap {open} />{/snippet}
  {#snippet side()}
    <TextBox
      label={say(words.name)}
      text={design.name}
      onchange={(name, stroke) => open.change({ name }, stroke)}
    />
    <TextBox
      label={say(words.prologue)}
      text={design.prologue}
      rows={2}
      onchange={(prologue, stroke) => open.change({ prologue }, stroke)}
    />
    <TextBox
      label={say(words.ending)}
      text={design.ending}
      rows={2}
      onchange={(ending, stroke) => open.change({ ending }, stroke)}
    />
    <div class="chosen">
      <h2 class="passage">{say(missionNameOf(design, index))}</h2>
      <Button
        kind="quiet"
        icon={Pencil}
        label={say(words.editMission)}
        onclick={() => (open.tab = 'board')}
      />
      <Button
        kind="quiet"
        icon={Trash}
        label={say(words.removeMission)}
        disabled={missions.length === 1}
        onclick={remove}
      />
    </div>
    <Button icon={Plus} disabled={missions.length >= MOST_MISSIONS} onclick={() => (isAdding = true)}>
      {say(words.addMission)}
    </Button>
    {#if destinations.length > 0}<h3 class="caption">{say(words.leadsTo)}</h3>{/if}
    {#each destinations as { id, name } (id)}
      <div class="route">
        <span class="passage">{name}</span>
        <Switch
          label={name}
          checked={mission.next.includes(id)}
          onchange={(leads) => open.change({ missions: withRoute(missions, mission.id, id, leads) })}
        />
      </div>
    {/each}
    {#if mission.next.length === 0}<p class="muted">{say(words.endsCampaign)}</p>{/if}
  {/snippet}
</EditorFrame>

{#if isAdding}
  <SourceDialog
    workshop={open.workshop.rules}
    kind="mission"
    onchoose={add}
    onclose={() => (isAdding = false)}
  />
{/if}

<style>
  .chosen,
  .route {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .chosen {
    margin-top: 4px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  h2 {
    color: var(--accent);
    font-size: 22px;
  }
  .passage {
    flex: 1;
  }
  p {
    font-size: 13px;
  }
</style>
