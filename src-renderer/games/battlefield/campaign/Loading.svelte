<script lang="ts">
  import {
    ARMED_RECRUIT_PRICE,
    countOf,
    dearestFirst,
    driveOff,
    load,
    roomOnCarts,
    type Stock,
    type Warband,
  } from '#worker/games/battlefield/campaign/warband.ts';
  import { troopNamed, type BattleRuleset } from '#worker/games/battlefield/rules/ruleset.ts';
  import { TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import TroopName from '../art/TroopName.svelte';
  import Carts from './Carts.svelte';
  import { campWords as words } from './words.ts';

  interface Props {
    ruleset: BattleRuleset;
    warband: Warband;
    spoils: Stock;
    onchange: (warband: Warband) => void;
  }

  const { ruleset, warband, spoils, onchange }: Props = $props();
  const types = $derived(
    dearestFirst(ruleset).filter((type) => countOf(spoils, type) + countOf(warband.weapons, type) > 0),
  );
</script>

<section data-testid="loading">
  <h2>{say(words.loading)}</h2>
  <p class="muted">{say(words.loadingNote)}</p>
  <Carts {ruleset} {warband} />
  <table class="ruled">
    <thead>
      <tr class="caption">
        {#each [words.weaponOf, words.saves, words.leftBehind, words.onCarts] as heading (heading)}
          <th>{say(heading)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each types as type (type)}
        {const loaded = $derived(countOf(warband.weapons, type))}
        <tr>
          <th><TroopName {type} /></th>
          <td>{troopNamed(ruleset, type).cost - ARMED_RECRUIT_PRICE}</td>
          <td>{countOf(spoils, type)}</td>
          <td>
            <Stepper
              label={say(words.onCartsOf, { name: TROOP_NAMES[type] })}
              value={loaded}
              min={0}
              max={loaded + Math.min(countOf(spoils, type), roomOnCarts(ruleset, warband))}
              onchange={(count) => onchange(load(ruleset, warband, type, count - loaded))}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <Button kind="primary" size="large" data-testid="drive-off" onclick={() => onchange(driveOff(warband))}>
    {say(words.driveOff)}
  </Button>
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 10px;
    width: 560px;
    margin: 0 auto;
  }
  table {
    text-align: center;
  }
  td {
    padding: 3px;
  }
</style>
