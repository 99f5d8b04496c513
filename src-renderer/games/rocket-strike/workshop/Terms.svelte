<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { NOBODY } from '#worker/core/game.ts';
  import { describeObjective } from '#worker/games/rocket-strike/campaign/objective.ts';
  import { sideNames } from '#worker/games/rocket-strike/rules/board-words.ts';
  import { SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { rulesOf } from '#worker/games/rocket-strike/rules/ruleset.ts';
  import { HOURS, MOST_POINTS } from '#worker/games/rocket-strike/rules/setup.ts';
  import { usualGoal, withColoursSwapped, type Sketch } from '#worker/games/rocket-strike/workshop/sketch.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Field from '#renderer/ui/Field.svelte';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import Switch from '#renderer/ui/Switch.svelte';
  import { goalWords } from '../words/goals.ts';
  import { screenWords } from '../words/screen.ts';
  import type { Tool } from './tools.ts';
  import { editorWords as words, goalNames } from './words.ts';

  const GOALS = ['score', 'deny', 'lead', 'disable', 'hold', 'none'] as const;

  interface Props {
    sketch: Sketch;
    onchange: (sketch: Sketch, stroke?: string) => void;
    /** A goal that lies on the map brings its tool to hand. */
    ontool: (tool: Tool) => void;
  }

  const { sketch, onchange, ontool }: Props = $props();
  const { goal } = $derived(sketch);
  const sides = $derived(SIDES.map((value) => ({ value, label: say(sideNames[value]) })));

  function chooseGoal(kind: (typeof GOALS)[number]): void {
    onchange({ ...sketch, goal: kind === 'none' ? null : usualGoal(sketch, kind) });
    if (kind === 'disable' || kind === 'hold') ontool(kind);
  }
</script>

<p class="caption">{say(goalWords.title)}</p>
<div class="goal">
  <Select
    label={say(goalWords.title)}
    options={GOALS.map((value) => ({ value, label: say(goalNames[value]) }))}
    value={goal?.kind ?? 'none'}
    onchange={chooseGoal}
  />
  {#if goal?.kind === 'score' || goal?.kind === 'deny'}
    <Stepper
      label={say(words.mark)}
      value={goal.points}
      min={0}
      max={MOST_POINTS}
      step={rulesOf(sketch.ruleset).hitPoints}
      onchange={(points) => onchange({ ...sketch, goal: { ...goal, points } }, 'mark')}
    />
  {/if}
</div>
<Field label={say(words.seat)}>
  <Segmented
    label={say(words.seat)}
    options={sides}
    value={sketch.seat}
    onchange={(seat) => onchange({ ...sketch, seat })}
  />
</Field>
<p class="objective" data-testid="objective">
  <b>{say(words.objective)}.</b>
  {tell(describeObjective(sketch, sketch.seat))}
</p>
<Field label={say(screenWords.hours)}>
  <Stepper
    label={say(screenWords.hours)}
    value={sketch.hours}
    min={HOURS.leastWithGoal}
    max={HOURS.most}
    onchange={(hours) => onchange({ ...sketch, hours }, 'hours')}
  />
</Field>
<Field label={say(words.starter)}>
  <Select
    label={say(words.starter)}
    options={[...sides, { value: NOBODY, label: say(words.lot) }]}
    value={sketch.starter ?? NOBODY}
    onchange={(starter) => onchange({ ...sketch, starter: starter === NOBODY ? null : starter })}
  />
</Field>
<Field label={say(screenWords.immunity)}>
  <Switch
    label={say(screenWords.immunity)}
    checked={sketch.immunity}
    onchange={(immunity) => onchange({ ...sketch, immunity })}
  />
</Field>
<div class="swap">
  <Button
    icon={ArrowLeftRight}
    label={say(words.swap)}
    onclick={() => onchange(withColoursSwapped(sketch))}
  />
  <p class="muted">{say(words.swapNote)}</p>
</div>
<p class="muted">{say(words.grids)}</p>

<style>
  .goal,
  .swap {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .goal > :global(select) {
    flex: 1;
    min-width: 0;
  }
  .swap > :global(button) {
    flex: none;
  }
  .objective {
    min-height: 62px;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--cargo);
    color: var(--on-cargo);
    font-size: 12.5px;
    line-height: 1.3;
  }
  .muted {
    font-size: 12px;
    line-height: 1.3;
  }
</style>
