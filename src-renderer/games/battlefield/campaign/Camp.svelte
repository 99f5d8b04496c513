<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import Swords from '~icons/game-icons/crossed-swords';
  import Banner from '~icons/game-icons/knight-banner';
  import Laurels from '~icons/game-icons/laurels';
  import Coins from '~icons/game-icons/two-coins';
  import type { Mission, Story } from '#worker/campaign/missions.ts';
  import { newOpening } from '#worker/core/opening.ts';
  import { provision } from '#worker/games/battlefield/campaign/quartermaster.ts';
  import { rulesetOf, type Warband } from '#worker/games/battlefield/campaign/warband.ts';
  import { costOf } from '#worker/games/battlefield/rules/army.ts';
  import { enemyOf } from '#worker/games/battlefield/rules/field.ts';
  import { battlefield } from '#worker/games/battlefield/rules/index.ts';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import TroopName from '../art/TroopName.svelte';
  import TroopTable from '../rulebook/TroopTable.svelte';
  import Baggage from './Baggage.svelte';
  import FreshStart from './FreshStart.svelte';
  import Loading from './Loading.svelte';
  import Squads from './Squads.svelte';
  import { campWords as words } from './words.ts';

  interface Props {
    company: Warband;
    mission: Mission;
    story: Story;
    onchange: (warband: Warband) => void;
    onundo?: () => void;
  }

  const { company: warband, mission, story, onchange, onundo }: Props = $props();

  const ruleset = $derived(rulesetOf(warband, mission));
  const headers = $derived({ Rules: String(ruleset.version), ...mission.headers });
  const enemy = $derived(newOpening(battlefield, headers, 0).setup.armies[enemyOf(mission.seat)]);
  const figures = $derived([
    { id: 'silver', Picture: Coins, value: warband.silver },
    { id: 'army', Picture: Banner, value: costOf(ruleset, warband.squads) },
    { id: 'enemy', Picture: Swords, value: costOf(ruleset, enemy) },
    { id: 'reward', Picture: Laurels, value: mission.extra.reward },
  ] as const);
</script>

<div class="camp">
  <header>
    {#each figures as { id, Picture, value } (id)}
      <p class="figure">
        <Picture aria-hidden="true" />
        <span class="caption">{say(words[id])}</span>
        <b data-testid={id}>{value}</b>
      </p>
    {/each}
    <Button
      icon={Undo}
      label={say(common.undo)}
      shortcut="Ctrl+Z"
      disabled={!onundo}
      data-repeats
      onclick={onundo}
    />
  </header>
  {#if warband.spoils}
    <Loading {ruleset} {warband} spoils={warband.spoils} {onchange} />
  {:else}
    <div class="columns">
      <div class="stack">
        <Squads {ruleset} {warband} {story} {onchange} />
        <h2 class="caption">{say(words.enemy)}: {say(mission.name)}</h2>
        <p class="enemy">
          {#each enemy as { type, men }, index (index)}<span><TroopName {type} /> {men}</span>{/each}
        </p>
        <p class="muted note">{say(words.retreat)}</p>
        <p class="muted note" data-testid="levy-note">{say(words.levyNote, { levy: mission.extra.levy })}</p>
      </div>
      <div class="stack">
        <Baggage {ruleset} {warband} {onchange} />
        <Button
          icon={WandSparkles}
          data-testid="provision"
          onclick={() => onchange(provision(ruleset, warband))}
        >
          {say(words.provision)}
        </Button>
        <FreshStart {warband} {mission} {story} {onchange} />
      </div>
    </div>
  {/if}
  <TroopTable {ruleset} />
</div>

<style>
  .camp {
    display: grid;
    align-content: start;
    gap: 16px;
    height: 100%;
    padding: 16px 20px;
    overflow-y: auto;
  }
  header {
    display: flex;
    align-items: center;
    padding-bottom: 12px;
    border-bottom: 1px solid var(--line);
  }
  .figure {
    display: grid;
    flex: 1;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 10px;
  }
  .figure :global(svg) {
    grid-row: span 2;
    color: var(--accent);
    font-size: 30px;
  }
  b {
    font-size: 22px;
    line-height: 1.1;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 260px;
    gap: 24px;
  }
  .stack {
    display: grid;
    align-content: start;
    gap: 10px;
  }
  h2 {
    margin-top: 6px;
  }
  .enemy {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    font-size: 13px;
  }
  .enemy > span {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .note {
    font-size: 12px;
  }
</style>
