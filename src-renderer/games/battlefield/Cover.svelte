<script lang="ts">
  import Picture from './board/Picture.svelte';
  import { SCENES } from './scenes.ts';
</script>

<Picture {...SCENES.cover()} frame="270 185 460 330" />
