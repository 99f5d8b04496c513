<script lang="ts">
  import { BASE } from '#worker/games/leviathan/rules/kinds.ts';
  import Emblem from './art/Emblem.svelte';

  const { seat }: { seat: number } = $props();
</script>

<Emblem kind={seat === 0 ? BASE : null} size="1em" />
