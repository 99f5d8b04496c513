<script lang="ts">
  import type { MissionRules } from '#worker/campaign/campaign.ts';
  import type { Condition } from '#worker/campaign/design.ts';
  import { say } from '#renderer/app/language.ts';
  import Select from '#renderer/ui/Select.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import { storyWords as words } from './words.ts';

  const BOUNDS = ['atLeast', 'atMost'] as const;
  const LARGEST_BOUND = 999;

  interface Props {
    /** Whose it is, such as "Feat 1". */
    owner: string;
    condition: Condition;
    measures: MissionRules['measures'];
    /** Gives the condition's own fields and no others. */
    onchange: (condition: Condition, stroke?: unknown) => void;
  }

  const { owner, condition, measures, onchange }: Props = $props();
  /** A file may give both. */
  const bounds = $derived(
    BOUNDS.flatMap((bound) => (condition[bound] === undefined ? [] : { bound, value: condition[bound] })),
  );
  const own = $derived({
    measure: condition.measure,
    ...Object.fromEntries(bounds.map(({ bound, value }) => [bound, value])),
  });
</script>

<div class="terms">
  <Select
    label={say(words.measure, { owner })}
    options={Object.entries(measures).map(([value, measure]) => ({ value, label: say(measure.words) }))}
    value={own.measure}
    onchange={(measure) => onchange({ ...own, measure })}
  />
  {#each bounds as { bound, value }, index (index)}
    <Select
      label={say(words.bound, { owner })}
      options={BOUNDS.map((way) => ({ value: way, label: say(words[way]) }))}
      value={bound}
      onchange={(way) => onchange({ measure: own.measure, [way]: value })}
    />
    <Stepper
      label={say(words.amount, { owner })}
      {value}
      min={-LARGEST_BOUND}
      max={LARGEST_BOUND}
      onchange={(changed) => onchange({ ...own, [bound]: changed }, `${bound} ${owner}`)}
    />
  {/each}
</div>

<style>
  .terms {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .terms > :global(:first-child) {
    width: 250px;
  }
</style>
