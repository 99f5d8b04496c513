<script lang="ts">
  import type { State } from '../../../src-worker/rules/leviathan/state.ts';
  import Diagram from './Diagram.svelte';

  const { view }: { view: State } = $props();
</script>

<Diagram state={view} />
