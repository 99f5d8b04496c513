<script lang="ts">
  import { standardRuleset } from '#worker/core/ruleset.ts';
  import { RULE_TABLES } from '#worker/games/leviathan/rules/ruleset.ts';
  import Diagram from '../board/Diagram.svelte';
  import { fixedPosition } from '../board/scene.ts';

  const state = fixedPosition(standardRuleset(RULE_TABLES), 11, 54, {});
</script>

<div>
  <Diagram {state} ground={{ place: 'tundra' }} crop={[-3, -1.3, 17, 13.6]} covers />
</div>

<style>
  div {
    width: 100%;
    height: 100%;
    opacity: 0.5;
  }
</style>
