<script lang="ts">
  import { standardRuleset } from '#worker/core/ruleset.ts';
  import * as kinds from '#worker/games/leviathan/rules/kinds.ts';
  import { RULE_TABLES } from '#worker/games/leviathan/rules/ruleset.ts';
  import Diagram from './board/Diagram.svelte';
  import { fixedPosition } from './board/scene.ts';

  const state = fixedPosition(standardRuleset(RULE_TABLES), 7, 26, {
    ...{ b1: kinds.NEST, e1: kinds.ACCELERATOR, f1: kinds.ENEMY_AMPLIFIER, a3: kinds.HIVE },
    ...{ d4: kinds.BASE, d3: kinds.GUN, e3: kinds.AMPLIFIER, e4: kinds.GENERATOR, e2: kinds.FACTORY },
    ...{ f3: kinds.GENERATOR, f4: kinds.CRYO, c4: kinds.LAUNCHER },
  });
</script>

<Diagram {state} crop={[0, 0, 6, 4]} covers />
