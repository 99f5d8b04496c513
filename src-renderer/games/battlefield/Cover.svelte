<script lang="ts">
  import Position from './board/Position.svelte';
  import { SCENES } from './board/scenes.ts';
</script>

<Position {...SCENES.cover()} frame="270 185 460 330" />
