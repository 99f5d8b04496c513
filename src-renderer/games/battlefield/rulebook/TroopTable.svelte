<script lang="ts">
  import { troopsOf, type BattleRuleset } from '#worker/games/battlefield/rules/ruleset.ts';
  import { STAT_NAMES } from '#worker/games/battlefield/rules/troops.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import TroopName from '../art/TroopName.svelte';
  import { traitOf, troopWords } from '../words/troops.ts';

  const { ruleset }: { ruleset: BattleRuleset } = $props();

  const COLUMNS = ['cost', 'speed', 'toughness', 'melee', 'missile', 'range', 'volleys'] as const;
</script>

<table>
  <thead>
    <tr class="muted">
      <th class="wide">{say(troopWords.oneMan)}</th>
      {#each COLUMNS as column (column)}<th>{say(STAT_NAMES[column])}</th>{/each}
      <th class="wide">{say(troopWords.trait)}</th>
    </tr>
  </thead>
  <tbody>
    {#each troopsOf(ruleset) as troop (troop.id)}
      {const trait = $derived(traitOf(ruleset, troop.id))}
      <tr>
        <th class="wide"><TroopName type={troop.id} /></th>
        {#each COLUMNS as column (column)}<td>{troop[column] || (column === 'melee' ? 0 : '')}</td>{/each}
        <td class="wide muted">{trait && tell(trait)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 12px;
    text-align: center;
  }
  th,
  td {
    padding: 1px 6px;
  }
  th {
    font-weight: 600;
  }
  .wide {
    text-align: left;
  }
  tbody tr:nth-child(odd) {
    background: color-mix(in srgb, var(--text) 5%, transparent);
  }
</style>
