<script lang="ts">
  import { untrack } from 'svelte';
  import { headersAt, missionOf } from '#worker/campaign/campaign.ts';
  import type { Mission } from '#worker/campaign/missions.ts';
  import { missionsOnOffer, openBattleOf } from '#worker/campaign/progress.ts';
  import { rulesetIn } from '#worker/core/ruleset.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { useMenu } from '#renderer/app/menu.svelte.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import { usePalette } from '#renderer/play/palette.svelte.ts';
  import RulesButton from '#renderer/play/rulebook/RulesButton.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import BattleList from './BattleList.svelte';
  import Briefing from './Briefing.svelte';
  import CampaignMap from './CampaignMap.svelte';
  import { isComplete } from './standing.ts';
  import { saveCampaign, type SavedCampaign } from './store.ts';
  import Chronicle from './story/Chronicle.svelte';
  import { campaignWords as words } from './words.ts';

  type Tab = 'chronicle' | 'map' | 'camp' | 'battles';

  const {
    loaded,
    battleId,
    mayTurnBack,
  }: { loaded: SavedCampaign; battleId: number | null; mayTurnBack: boolean } = $props();
  let saved = $derived(loaded);
  const { rules, Camp } = $derived(loaded.campaign);

  function firstChoice(): Mission {
    const fought = openBattleOf(loaded.progress) ?? loaded.progress.battles.at(-1);
    const onOffer = missionsOnOffer(rules, loaded.progress);
    return (
      onOffer.find(({ id }) => id === fought?.mission) ??
      onOffer[0] ??
      missionOf(rules, fought?.mission ?? '')
    );
  }

  let mission = $state.raw(untrack(firstChoice));
  const hasCamp = $derived(Camp !== undefined && battleId === null && !isComplete(loaded));
  /** What the company was before each change made in camp on this visit. */
  let earlier: readonly unknown[] = $state.raw([]);
  let tab: Tab = $state(untrack(firstTab));
  const tabs: Tab[] = $derived(
    isComplete(loaded)
      ? ['chronicle', 'map', 'battles']
      : hasCamp
        ? ['map', 'camp', 'battles']
        : ['map', 'battles'],
  );

  function firstTab(): Tab {
    if (isComplete(loaded)) return 'chronicle';
    return hasCamp && hasChoicesInCamp() ? 'camp' : 'map';
  }

  /** After any battle, in a game whose camp offers choices, and whenever the company cannot march. */
  function hasChoicesInCamp(): boolean {
    const { battles, company } = loaded.progress;
    return Boolean(
      (rules.carrying?.prepare && battles.length > 0) || rules.carrying?.whyNotReady?.(company, mission),
    );
  }

  function show(chosen: Tab): void {
    tab = chosen;
    // The camp's terms are those of the coming battle, not of one that was only looked at on the map.
    if (tab === 'camp' && !missionsOnOffer(rules, saved.progress).includes(mission)) mission = firstChoice();
  }

  /** Shown at once so that quick clicks build on each other, and taken back if it cannot be stored. */
  function store(company: unknown, history: readonly unknown[]): void {
    const before = { saved, earlier };
    saved = { ...saved, progress: { ...saved.progress, company: $state.snapshot(company) } };
    earlier = history;
    void attempt(() =>
      saveCampaign(saved.key, saved.progress).catch((error: unknown) => {
        ({ saved, earlier } = before);
        throw error;
      }),
    );
  }

  const change = (company: unknown): void => store(company, [...earlier, saved.progress.company]);

  /** Only in camp, where the player can see what it takes back. */
  function undo(): void {
    if (tab === 'camp' && earlier.length > 0) store(earlier.at(-1), earlier.slice(0, -1));
  }

  useMenu({ undo });
  useShortcuts([{ keys: ['Ctrl+Z'], label: common.undo, run: undo }]);
  usePalette(() => rules.game.id);
</script>

<Page title={saved.progress.name}>
  {#snippet tools()}
    <Segmented
      label={say(words.campaign)}
      options={tabs.map((value) => ({ value, label: say(words[value]) }))}
      value={tab}
      onchange={show}
    />
    <RulesButton ui={saved.ui} ruleset={rulesetIn(rules.game.ruleTables, mission.headers)} />
  {/snippet}
  <div class="headquarters" data-testid="campaign">
    <div class="card view">
      {#if tab === 'battles'}
        <BattleList {saved} />
      {:else if tab === 'chronicle'}
        <Chronicle {saved} />
      {:else if tab === 'camp' && Camp}
        <Camp
          company={saved.progress.company}
          mission={{ ...mission, headers: headersAt(mission, saved.progress.difficulty) }}
          story={rules.story}
          onchange={change}
          onundo={earlier.length > 0 ? undo : undefined}
        />
      {:else}
        <CampaignMap {saved} chosen={mission} onchoose={(chosen) => (mission = chosen)} />
      {/if}
    </div>
    <div class="card side">
      <Briefing
        {saved}
        {mission}
        {battleId}
        {mayTurnBack}
        oncamp={tab === 'camp' ? undefined : () => show('camp')}
      />
    </div>
  </div>
</Page>

<style>
  .headquarters {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 330px;
    gap: 16px;
    height: 100%;
  }
  .view {
    overflow: auto;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 18px;
  }
</style>
