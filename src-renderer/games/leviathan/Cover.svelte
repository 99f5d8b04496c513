<script lang="ts">
  import { standardRuleset } from '#worker/core/ruleset.ts';
  import * as things from '#worker/games/leviathan/rules/kinds.ts';
  import { RULE_TABLES } from '#worker/games/leviathan/rules/ruleset.ts';
  import Diagram from './board/Diagram.svelte';
  import { stillLife } from './board/scene.ts';

  const state = stillLife(standardRuleset(RULE_TABLES), 7, 26, {
    ...{ b1: things.NEST, e1: things.ACCELERATOR, f1: things.ENEMY_AMPLIFIER, a3: things.HIVE },
    ...{ d4: things.BASE, d3: things.GUN, e3: things.AMPLIFIER, e4: things.GENERATOR, e2: things.FACTORY },
    ...{ f3: things.GENERATOR, f4: things.CRYO, c4: things.LAUNCHER },
  });
</script>

<Diagram {state} crop={[0, 0, 6, 4]} covers />
