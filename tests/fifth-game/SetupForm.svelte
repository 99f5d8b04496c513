<script lang="ts">
  import { newOpening } from '#worker/core/opening.ts';
  import type { SetupDraft } from '#renderer/play/setup-draft.svelte.ts';
  import Position from './Position.svelte';
  import { pebbles } from './rules.ts';

  const { draft }: { draft: SetupDraft } = $props();
</script>

<Position view={pebbles.createState(newOpening(pebbles, draft.headers, draft.seed).setup)} />
