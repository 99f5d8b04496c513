<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { MissionRules } from '#worker/campaign/campaign.ts';
  import type { FeatDesign } from '#worker/campaign/design.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import TextBox from './TextBox.svelte';
  import { editorWords as words } from './words.ts';

  const BOUNDS = ['atLeast', 'atMost'] as const;
  const LARGEST_BOUND = 999;

  interface Props {
    feat: FeatDesign;
    number: number;
    measures: MissionRules['measures'];
    /** As the player will read it. */
    wording: Phrase;
    onchange: (feat: FeatDesign, stroke?: unknown) => void;
    onremove: () => void;
  }

  const { feat, number, measures, wording, onchange, onremove }: Props = $props();
  /** A file may give both. */
  const bounds = $derived(
    BOUNDS.flatMap((bound) => (feat[bound] === undefined ? [] : { bound, value: feat[bound] })),
  );
</script>

<div class="feat">
  <div class="terms">
    <Select
      label={say(words.featMeasure, { number })}
      options={Object.entries(measures).map(([value, measure]) => ({ value, label: say(measure.words) }))}
      value={feat.measure}
      onchange={(measure) => onchange({ ...feat, measure })}
    />
    {#each bounds as { bound, value }, index (index)}
      <Select
        label={say(words.featBound, { number })}
        options={BOUNDS.map((way) => ({ value: way, label: say(words[way]) }))}
        value={bound}
        onchange={(way) => onchange({ text: feat.text, measure: feat.measure, [way]: value })}
      />
      <Stepper
        label={say(words.featNumber, { number })}
        {value}
        min={-LARGEST_BOUND}
        max={LARGEST_BOUND}
        onchange={(changed) => onchange({ ...feat, [bound]: changed }, `${bound} ${number}`)}
      />
    {/each}
  </div>
  <TextBox
    isBare
    label={say(words.featText, { number })}
    text={feat.text}
    placeholder={say(wording)}
    onchange={(text, stroke) => onchange({ ...feat, text }, stroke)}
  />
  <Button kind="quiet" icon={Trash} label={say(words.removeFeat, { number })} onclick={onremove} />
</div>

<style>
  .feat {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 8px;
  }
  .terms {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .terms > :global(:first-child) {
    width: 250px;
  }
</style>
