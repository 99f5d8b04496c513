<script lang="ts">
  import type { Ruleset } from '#worker/core/ruleset.ts';
  import { say } from '#renderer/app/language.ts';
  import { words } from './words.ts';

  const { ruleset }: { ruleset: Ruleset } = $props();
</script>

<p>{say(words.rule, { size: ruleset.numbers['heap.size'], most: ruleset.numbers['take.most'] })}</p>
