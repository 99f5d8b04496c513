<script lang="ts">
  import Picture from './board/Position.svelte';
  import { SCENES } from './board/scenes.ts';
</script>

<Picture {...SCENES.cover()} frame="270 185 460 330" />
