<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { Random } from '#worker/core/random.ts';
  import { argumentOf, sideAction } from '#worker/games/rocket-strike/rules/actions.ts';
  import { PLACEMENTS, randomLayout, type Layout } from '#worker/games/rocket-strike/rules/range/layout.ts';
  import { layoutOf } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { say } from '#renderer/app/language.ts';
  import BoardFrame from '#renderer/play/frame/BoardFrame.svelte';
  import EndTurn from '#renderer/play/frame/EndTurn.svelte';
  import { freshSeed } from '#renderer/play/saves.ts';
  import type { RocketStrikeSession } from '../input/controller.svelte.ts';
  import MissionGoal from '../panel/MissionGoal.svelte';
  import { screenWords } from '../words/screen.ts';
  import LayoutEditor from './LayoutEditor.svelte';

  const { session }: { session: RocketStrikeSession } = $props();
  const rules = untrack(() => session.view.rules);
  const layoutSchema = v.pipe(v.array(v.picklist([...PLACEMENTS.keys()])), v.length(rules.objects));

  /** A record may stop in the middle of a layout. Those objects stay where they are. */
  const hidden = $derived(layoutOf(session.view.range, session.viewer));

  /** `layout`, with each of `given` in place of one object of its size. */
  function including(layout: Layout, given: Layout): Layout {
    const unused = given.filter((placement) => !layout.includes(placement));
    return layout.map((placement) => {
      const match = given.includes(placement) ? -1 : unused.findIndex(({ size }) => size === placement.size);
      return match < 0 ? placement : unused.splice(match, 1)[0];
    });
  }

  /** The unconfirmed layout is kept with the game, so that it outlasts a replay or a restart. */
  const EXTRA = 'layout';
  const shuffled = randomLayout(rules, new Random(freshSeed()));
  const arranged = $derived.by(() => {
    const stored = session.ownExtra(EXTRA);
    return v.is(layoutSchema, stored) ? stored.map((index) => PLACEMENTS[index]) : shuffled;
  });
  const layout = $derived(including(arranged, hidden));

  function keep(changed: Layout): void {
    const indices = changed.map(({ index }) => index);
    // A drag reports every pixel.
    if (String(indices) !== String(session.ownExtra(EXTRA))) session.setOwnExtra(EXTRA, indices);
  }

  $effect(() => {
    const hinted = session.hint?.map((action) => PLACEMENTS[argumentOf(action)]) ?? [];
    untrack(() => keep(including(arranged, hinted)));
  });

  function confirm(): void {
    const fresh = layout.filter(
      (placement, at) => !hidden.includes(placement) || layout.indexOf(placement) < at,
    );
    void session.perform(fresh.map(({ index }) => sideAction('hide', index)));
  }
</script>

<BoardFrame prompt={say(screenWords.promptHide, rules)}>
  {#snippet board()}
    <div class="sheet">
      <LayoutEditor {rules} {layout} owner={session.viewer} onchange={keep} />
    </div>
  {/snippet}
  {#snippet panel()}
    <MissionGoal view={session.view} viewer={session.viewer} />
    <h2>{say(screenWords.hideTitle)}</h2>
    <p>{say(screenWords.hideText, { ...rules, squads: session.view.squads[session.viewer].length })}</p>
  {/snippet}
  {#snippet actions()}<EndTurn label={screenWords.hideDone} onend={confirm} />{/snippet}
</BoardFrame>

<style>
  .sheet {
    justify-self: center;
    width: min(100%, 124vh);
    padding: 18px 20px 12px;
  }
</style>
