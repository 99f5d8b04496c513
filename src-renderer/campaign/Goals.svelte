<script lang="ts">
  import type { Mission } from '../../src-worker/rules/missions.ts';
  import { say } from '../app/language.ts';
  import Stars from './Stars.svelte';

  /** The objective and then each feat, with its star lit where `achieved` says so. */
  const { mission, achieved = [] }: { mission: Mission; achieved?: readonly boolean[] } = $props();
</script>

<ul role="list" data-testid="goals">
  {#each [mission.objective, ...mission.feats.map((feat) => feat.text)] as text, index (text)}
    <li class={{ objective: index === 0 }}>
      <Stars stars={achieved[index] ? 1 : 0} most={1} size={17} />{say(text)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 6px;
  }
  li {
    display: flex;
    align-items: start;
    gap: 8px;
    line-height: 1.3;
  }
  .objective {
    font-weight: 600;
  }
</style>
