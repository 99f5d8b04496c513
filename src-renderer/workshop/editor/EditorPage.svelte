<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import { designTitleOf, missionNameOf } from '#worker/campaign/story.ts';
  import { withoutHeaders } from '#worker/core/headers.ts';
  import type { Scene } from '#worker/workshop/definition.ts';
  import { flawsOfMission } from '#worker/workshop/flaws.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { useMenu } from '#renderer/app/menu.svelte.ts';
  import UndoRedo from '#renderer/app/UndoRedo.svelte';
  import { setGround } from '#renderer/play/ground/context.ts';
  import { usePalette } from '#renderer/play/palette.svelte.ts';
  import RulesButton from '#renderer/play/rulebook/RulesButton.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import { commitTyping } from '#renderer/ui/input.ts';
  import Page from '#renderer/ui/Page.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { whyUnplayable, type Start } from '../play.ts';
  import PlaytestTab from '../playtest/PlaytestTab.svelte';
  import { exportDesign } from '../share.ts';
  import { workshopWords } from '../words.ts';
  import FlawLine from './FlawLine.svelte';
  import { PLAY_KEY, TABS, type OpenDesign } from './open-design.svelte.ts';
  import RoutesTab from './RoutesTab.svelte';
  import RulesTab from './RulesTab.svelte';
  import BriefingTab from './story/BriefingTab.svelte';
  import StoryTab from './story/StoryTab.svelte';
  import { editorWords as words, tabNames } from './words.ts';

  interface Props {
    open: OpenDesign;
    onplay: () => void;
    onwatch: (game: Start) => void;
  }

  const { open, onplay, onwatch }: Props = $props();
  const { design, workshop, ui } = $derived(open);
  const flaws = $derived(
    design.kind === 'house-rules' ? [] : flawsOfMission(workshop.rules, design, open.index),
  );
  /** What keeps a campaign from being played, if this mission does not. */
  const elsewhere = $derived(flaws.every(({ isWarning }) => isWarning) ? whyUnplayable(open) : null);
  const headers = $derived(design.missions.at(open.index)?.headers ?? {});
  const seat = $derived(design.missions.at(open.index)?.seat ?? 0);
  const scene: Scene = $derived({ headers: withoutHeaders(headers, 'Rules', 'House'), seat });

  /** A mission from a file may have rules of its own, which its game's editor never sees. */
  function setScene(changed: Scene, stroke?: unknown): void {
    const own = withoutHeaders(headers, ...Object.keys(scene.headers));
    open.changeMission({ headers: { ...own, ...changed.headers }, seat: changed.seat }, stroke);
  }

  const afterTyping = (work: () => void) => (): void => {
    commitTyping();
    work();
  };
  const undo = afterTyping(() => open.undo());
  const redo = afterTyping(() => open.redo());
  const share = afterTyping(() => void attempt(() => exportDesign(open)));

  useMenu({ export: share });
  usePalette(() => ui.game.id);
  setGround(() => design.missions.at(open.index)?.ground ?? {});
</script>

<Page title={say(designTitleOf(design))} back={['workshop']}>
  {#snippet tools()}
    <Segmented
      label={say(words.parts)}
      options={TABS[design.kind].map((value) => ({ value, label: say(tabNames[value]) }))}
      value={open.tab}
      onchange={(tab) => (open.tab = tab)}
    />
    <div class="tools">
      <UndoRedo {undo} {redo} canUndo={open.canUndo} canRedo={open.canRedo} />
      <RulesButton {ui} ruleset={open.ruleset} />
      <Button
        kind="quiet"
        icon={Download}
        label={say(workshopWords.export)}
        shortcut="Ctrl+S"
        onclick={share}
      />
    </div>
    <Button kind="primary" icon={Play} shortcut={PLAY_KEY} data-testid="play-it" onclick={onplay}>
      {say(words.playIt)}
    </Button>
  {/snippet}
  <div class="editor" data-testid="editor" data-undoes-numbers>
    {#if open.tab === 'routes'}
      <RoutesTab {open} />
    {:else if open.tab === 'rules'}
      <RulesTab {open} />
    {:else}
      {#key open.missionId}
        {#if open.tab === 'board'}
          <workshop.Editor
            {scene}
            {flaws}
            ruleset={open.ruleset}
            isInCampaign={design.kind === 'campaign'}
            onchange={setScene}
          />
        {:else if open.tab === 'briefing'}
          <BriefingTab {open} />
        {:else if open.tab === 'story'}
          <StoryTab {open} />
        {:else}
          <PlaytestTab {open} {onwatch} />
        {/if}
      {/key}
    {/if}
    <footer>
      {#if design.kind === 'campaign'}
        <Select
          label={say(words.chosenMission)}
          options={design.missions.map(({ id }, index) => ({
            value: id,
            label: say(missionNameOf(design, index)),
          }))}
          value={open.mission.id}
          onchange={(id) => (open.missionId = id)}
        />
      {/if}
      <FlawLine flaws={elsewhere ? [elsewhere, ...flaws] : flaws} failure={open.failure} />
    </footer>
  </div>
</Page>

<style>
  /* Clear of the line at the foot. */
  :global(body):has(.editor) {
    --toast-bottom: 76px;
  }
  .tools {
    display: flex;
  }
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) 36px / minmax(0, 1fr);
    gap: 12px;
    height: 100%;
  }
  footer {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  footer > :global(select) {
    flex: none;
    width: 240px;
  }
</style>
