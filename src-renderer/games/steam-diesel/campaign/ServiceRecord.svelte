<script lang="ts">
  import type { Story } from '#worker/campaign/missions.ts';
  import type { Vehicle } from '#worker/games/steam-diesel/campaign/roll.ts';
  import { say } from '#renderer/app/language.ts';
  import { titleOf } from '../words/names.ts';
  import { campWords as words } from './words.ts';

  const { vehicle, story }: { vehicle: Vehicle; story: Story } = $props();
  const [joined, lostAt] = $derived(
    [vehicle.joined, vehicle.lostAt].map((mission) => story.missions.find(({ id }) => id === mission)?.name),
  );
</script>

<p>{say(words.kind, { kind: titleOf(vehicle.type), battles: vehicle.battles })}</p>
<p>{say(words.destroyed, { count: vehicle.destroyed })}</p>
<p class="muted passage">{joined ? say(words.joined, { mission: joined }) : say(words.joinedEarly)}</p>
{#if lostAt}<p class="muted passage">{say(words.lostAt, { mission: lostAt })}</p>{/if}
