<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { MissionRules } from '#worker/campaign/campaign.ts';
  import type { FeatDesign } from '#worker/campaign/design.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import TextBox from '../TextBox.svelte';
  import ConditionForm from './ConditionForm.svelte';
  import { storyWords as words } from './words.ts';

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
</script>

<div class="feat">
  <ConditionForm
    owner={say(words.feat, { number })}
    condition={feat}
    {measures}
    onchange={(condition, stroke) => onchange({ text: feat.text, ...condition }, stroke)}
  />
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
</style>
