<script lang="ts">
  import Diagram from './Diagram.svelte';
  import { stillLife } from './scene.ts';

  const state = stillLife(17, 177, {});
</script>

<div><Diagram {state} covers /></div>

<style>
  div {
    width: 100%;
    height: 100%;
    opacity: 0.5;
  }
</style>
