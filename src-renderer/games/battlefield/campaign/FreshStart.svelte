<script lang="ts">
  import { campaign } from '../../../../src-worker/rules/battlefield/campaign/index.ts';
  import { freshStart } from '../../../../src-worker/rules/battlefield/campaign/pay.ts';
  import { menIn, type Warband } from '../../../../src-worker/rules/battlefield/campaign/warband.ts';
  import type { Mission } from '../../../../src-worker/rules/missions.ts';
  import { say } from '../../../app/language.ts';
  import Button from '../../../ui/Button.svelte';
  import { campWords as words } from './words.ts';

  interface Props {
    warband: Warband;
    mission: Mission;
    onchange: (warband: Warband) => void;
  }

  const { warband, mission, onchange }: Props = $props();
  const fresh = $derived(freshStart(campaign.story, warband, mission));
</script>

{#if fresh}
  <Button data-testid="fresh-start" onclick={() => onchange(fresh)}>{say(words.freshStart)}</Button>
  <p class="muted">
    {say(words.freshStartNote, { men: menIn(fresh.squads), carts: fresh.carts, silver: fresh.silver })}
  </p>
{/if}

<style>
  p {
    font-size: 12px;
  }
</style>
