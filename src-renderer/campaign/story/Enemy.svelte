<script lang="ts">
  import type { MissionRules } from '#worker/campaign/campaign.ts';
  import type { Mission } from '#worker/campaign/missions.ts';
  import { LEVEL_NAMES, type Level } from '#worker/protocol/levels.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { campaignWords as words } from '../words.ts';
  import Crest from './Crest.svelte';

  interface Props {
    rules: MissionRules;
    mission: Mission;
    /** Null for a mission that does not open yet. */
    setup: unknown;
    level?: Level;
  }

  const { rules, mission, setup, level }: Props = $props();
  const manner = $derived(setup === null ? null : rules.describeManner?.(setup, mission.seat));
</script>

<div class="enemy" data-testid="enemy">
  <Crest {mission} size={42} />
  <div>
    <p class="passage">
      <b>{say(mission.enemy ?? words.enemy)}</b>
      {#if level}<span class="muted">· {say(LEVEL_NAMES[level])}</span>{/if}
    </p>
    {#if manner}<p class="muted manner">{tell(manner)}</p>{/if}
  </div>
</div>

<style>
  .enemy {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .passage {
    white-space: normal;
  }
  .manner {
    font-size: 12.5px;
    line-height: 1.3;
  }
</style>
