<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { MAX_SEED } from '#worker/core/random.ts';
  import { rulesetIn } from '#worker/core/ruleset.ts';
  import { SEATS } from '#worker/games/steam-diesel/rules/map.ts';
  import { RULE_TABLES } from '#worker/games/steam-diesel/rules/ruleset.ts';
  import { BUDGET_RANGE, INFANTRY_CAP_RANGE, TURNS_RANGE } from '#worker/games/steam-diesel/rules/setup.ts';
  import { createState } from '#worker/games/steam-diesel/rules/state.ts';
  import { setupOf, sketchOf } from '#worker/games/steam-diesel/scenario/sketch.ts';
  import { say } from '#renderer/app/language.ts';
  import type { SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import { ENAMEL } from '../art/colours.ts';
  import type { Brush } from '../board/brush.ts';
  import { drawWorks } from '../board/forces.ts';
  import { outlineOfPart } from '../board/marks.ts';
  import Picture from '../board/Picture.svelte';
  import { setupWords as words, sizeOptions } from './words.ts';

  const { draft }: { draft: SetupDraft } = $props();
  // House prices may leave nothing to buy, and the form must stay up so that the budget can be raised.
  const setup = $derived(setupOf(sketchOf(draft.headers, draft.seed), rulesetIn(RULE_TABLES, draft.headers)));
  const { map } = $derived(setup);

  const numbers = $derived([
    { header: 'Budget', label: words.budget, value: setup.budget, step: 10, ...BUDGET_RANGE },
    { header: 'Infantry', label: words.infantry, value: setup.infantryCap, step: 1, ...INFANTRY_CAP_RANGE },
    { header: 'Turns', label: words.turns, value: setup.turns, step: 1, ...TURNS_RANGE },
    { header: 'Map-Seed', label: words.seed, value: setup.mapSeed ?? 0, step: 1, min: 0, max: MAX_SEED },
  ]);

  function reroll(): void {
    draft.setHeader('Map-Seed', null);
    draft.reroll();
  }

  function paint(brush: Brush): void {
    brush.ground(map);
    for (const seat of SEATS) {
      brush.region(outlineOfPart(map, seat), { colour: ENAMEL.seats[seat], tint: 0.08, width: 2 });
    }
    drawWorks(brush, createState(setup));
  }
</script>

<div class="form">
  <div class="row">
    <Segmented
      label={say(words.map)}
      options={sizeOptions()}
      value={map.size.id}
      onchange={(size) => draft.setHeader('Map', size)}
    />
    <Button icon={Dices} data-testid="reroll" onclick={reroll}>{say(words.reroll)}</Button>
  </div>
  <div data-testid="map-preview"><Picture grid={map.grid} {paint} /></div>
  <p class="muted">{say(words.note)}</p>
  <div class="row">
    {#each numbers as { header, label, ...range } (header)}
      <div class="number">
        <span class="caption">{say(label)}</span>
        <Stepper label={say(label)} {...range} onchange={(value) => draft.setHeader(header, String(value))} />
      </div>
    {/each}
  </div>
</div>

<style>
  .form {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
    gap: 10px;
    height: 100%;
  }
  .row {
    display: flex;
    justify-content: space-between;
    gap: 12px;
  }
  p {
    font-size: 13px;
    text-align: center;
  }
  .number {
    display: grid;
    justify-items: start;
    gap: 3px;
  }
</style>
