<script lang="ts">
  const { path }: { path: readonly string[] } = $props();
</script>

<main>{path.join('/')}</main>
