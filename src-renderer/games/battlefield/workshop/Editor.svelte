<script lang="ts">
  import type { EditorProps } from '#renderer/workshop/workshop-ui.ts';

  const { scene }: EditorProps = $props();
</script>

<pre>{JSON.stringify(scene, null, 1)}</pre>
