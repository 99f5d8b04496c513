<script lang="ts">
  import { untrack } from 'svelte';
  import { argumentOf, sideAction } from '../../../src-worker/rules/rocket-strike/actions.ts';
  import {
    PLACEMENTS,
    randomLayout,
    type Layout,
  } from '../../../src-worker/rules/rocket-strike/range/layout.ts';
  import { layoutOf } from '../../../src-worker/rules/rocket-strike/range/range.ts';
  import { Random } from '../../../src-worker/rules/random.ts';
  import { say } from '../../app/language.ts';
  import EndTurn from '../../play/EndTurn.svelte';
  import { freshSeed } from '../../play/saves.ts';
  import TableLayout from '../../play/TableLayout.svelte';
  import type { RocketTable } from './commander.svelte.ts';
  import LayoutEditor from './grid/LayoutEditor.svelte';
  import MissionGoal from './panel/MissionGoal.svelte';
  import { screenWords } from './words/screen.ts';

  const { table }: { table: RocketTable } = $props();

  /** A record may stop in the middle of a layout. Those objects stay where they are. */
  const hidden = $derived(layoutOf(table.view.range, table.viewer));

  /** `layout`, with each of `given` in place of one object of its size. */
  function including(layout: Layout, given: Layout): Layout {
    const unused = given.filter((placement) => !layout.includes(placement));
    return layout.map((placement) => {
      const match = given.includes(placement) ? -1 : unused.findIndex(({ size }) => size === placement.size);
      return match < 0 ? placement : unused.splice(match, 1)[0];
    });
  }

  let draft = $state.raw(randomLayout(new Random(freshSeed())));
  const layout = $derived(including(draft, hidden));

  $effect(() => {
    const hinted = table.hint?.map((action) => PLACEMENTS[argumentOf(action)]);
    if (hinted)
      draft = including(
        untrack(() => draft),
        hinted,
      );
  });

  function confirm(): void {
    const fresh = layout.filter(
      (placement, at) => !hidden.includes(placement) || layout.indexOf(placement) < at,
    );
    void table.perform(fresh.map(({ index }) => sideAction('hide', index)));
  }
</script>

<TableLayout {table} prompt={say(screenWords.promptHide)}>
  {#snippet board()}
    <div class="sheet">
      <LayoutEditor {layout} owner={table.viewer} onchange={(changed) => (draft = changed)} />
    </div>
  {/snippet}
  {#snippet panel()}
    <MissionGoal view={table.view} />
    <h2>{say(screenWords.hideTitle)}</h2>
    <p>{say(screenWords.hideText)}</p>
  {/snippet}
  {#snippet actions()}<EndTurn {table} label={screenWords.hideDone} onend={confirm} />{/snippet}
</TableLayout>

<style>
  .sheet {
    justify-self: center;
    width: min(100%, 124vh);
    padding: 18px 20px 12px;
  }
</style>
