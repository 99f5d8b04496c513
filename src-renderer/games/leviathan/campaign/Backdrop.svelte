<script lang="ts">
  import { standardRuleset } from '#worker/core/ruleset.ts';
  import { RULE_TABLES } from '#worker/games/leviathan/rules/ruleset.ts';
  import Diagram from '../board/Diagram.svelte';
  import { fixedPosition } from '../board/scene.ts';

  const state = fixedPosition(standardRuleset(RULE_TABLES), 17, 177, {});
</script>

<div><Diagram {state} covers /></div>

<style>
  div {
    width: 100%;
    height: 100%;
    opacity: 0.5;
  }
</style>
