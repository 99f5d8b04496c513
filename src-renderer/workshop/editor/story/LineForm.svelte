<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { MissionRules } from '#worker/campaign/campaign.ts';
  import type { LineDesign } from '#worker/campaign/design.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import TextBox from '../TextBox.svelte';
  import ConditionForm from './ConditionForm.svelte';
  import { storyWords as words } from './words.ts';

  interface Props {
    line: LineDesign;
    number: number;
    measures: MissionRules['measures'];
    /** Who speaks it if nobody is named. */
    enemy: string;
    onchange: (line: LineDesign, stroke?: unknown) => void;
    onremove: () => void;
  }

  const { line, number, measures, enemy, onchange, onremove }: Props = $props();
</script>

<div class="line">
  <ConditionForm
    owner={say(words.line, { number })}
    condition={line}
    {measures}
    onchange={(condition, stroke) =>
      onchange({ speaker: line.speaker, text: line.text, ...condition }, stroke)}
  />
  <TextBox
    isBare
    label={say(words.speaker, { number })}
    text={line.speaker}
    placeholder={enemy}
    onchange={(speaker, stroke) => onchange({ ...line, speaker }, stroke)}
  />
  <Button kind="quiet" icon={Trash} label={say(words.removeLine, { number })} onclick={onremove} />
  <TextBox
    isBare
    label={say(words.lineText, { number })}
    text={line.text}
    placeholder={say(words.lineHint)}
    onchange={(text, stroke) => onchange({ ...line, text }, stroke)}
  />
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 6px 8px;
  }
  .line > :global(:last-child) {
    grid-column: 1 / 3;
  }
</style>
