<script lang="ts">
  import { nameOf } from '#worker/games/leviathan/rules/names.ts';
  import { say } from '#renderer/app/language.ts';
  import TableLayout from '#renderer/play/frame/BoardFrame.svelte';
  import Blueprints from './Blueprints.svelte';
  import Board from './Board.svelte';
  import { Controls, type ColonyTable } from './controls.svelte.ts';
  import Goals from './Goals.svelte';
  import Inspector from './Inspector.svelte';
  import Orders from './Orders.svelte';
  import { outlookOf } from './outlook.ts';
  import Stock from './Stock.svelte';
  import { words } from './words.ts';

  const { table }: { table: ColonyTable } = $props();
  const controls = $derived(new Controls(table));
  const outlook = $derived(outlookOf(table.view));

  const prompt = $derived.by(() => {
    const { view } = table;
    const { blueprint, weapon } = controls;
    if (view.phase === 'placing') return say(words.placeBase);
    if (blueprint !== null) return say(words.chooseSite, { name: nameOf(blueprint) });
    if (weapon !== null) return say(words.chooseTarget, { name: nameOf(view.kind[weapon]) });
    return say(view.builds > 0 && view.materials > 0 ? words.chooseBuilding : words.runOrEnd);
  });
</script>

<TableLayout {prompt}>
  {#snippet board()}
    <div class="desk">
      <div class="yard">
        <Stock state={table.view} />
        <Blueprints {controls} />
        <p class="seed muted" data-testid="seed">{say(words.seedIs, { seed: String(table.seed) })}</p>
      </div>
      <Board {controls} {outlook} />
    </div>
  {/snippet}
  {#snippet panel()}
    <Goals state={table.view} stages={outlook.stages} />
    <Inspector {controls} {outlook} />
  {/snippet}
  {#snippet actions()}<Orders {controls} />{/snippet}
</TableLayout>

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / 296px minmax(0, 1fr);
    gap: 12px;
    padding: 12px;
  }
  .yard {
    display: grid;
    grid-template-rows: auto minmax(0, 600px) auto;
    align-content: center;
    gap: 8px;
  }
  .seed {
    font-size: 12px;
    text-align: center;
    user-select: text;
  }
</style>
