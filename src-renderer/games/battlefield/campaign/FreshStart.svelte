<script lang="ts">
  import type { Mission, Story } from '#worker/campaign/missions.ts';
  import { freshStart } from '#worker/games/battlefield/campaign/pay.ts';
  import { menIn, type Warband } from '#worker/games/battlefield/campaign/warband.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { campWords as words } from './words.ts';

  interface Props {
    warband: Warband;
    mission: Mission;
    story: Story;
    onchange: (warband: Warband) => void;
  }

  const { warband, mission, story, onchange }: Props = $props();
  const fresh = $derived(freshStart(story, warband, mission));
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
