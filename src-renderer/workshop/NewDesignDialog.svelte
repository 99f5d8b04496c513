<script lang="ts">
  import type { DesignKind } from '#worker/campaign/design.ts';
  import { say } from '#renderer/app/language.ts';
  import { gameUis } from '#renderer/games/registry.ts';
  import Segmented from '#renderer/ui/Segmented.svelte';
  import { createDesign } from './create.ts';
  import SourceDialog from './SourceDialog.svelte';
  import { workshopWords as words } from './words.ts';

  const { kind, onclose }: { kind: DesignKind; onclose: () => void } = $props();
  const games = gameUis.flatMap(({ name, workshop }) => (workshop ? { name, rules: workshop.rules } : []));
  let chosen = $state(0);
</script>

<SourceDialog workshop={games[chosen].rules} {kind} onchoose={createDesign} {onclose}>
  <Segmented
    label={say(words.game)}
    options={games.map(({ name }, value) => ({ value, label: say(name) }))}
    value={chosen}
    onchange={(value) => (chosen = value)}
  />
</SourceDialog>
