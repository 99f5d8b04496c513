<script lang="ts">
  import Failure from '#renderer/ui/Failure.svelte';
  import DesignEditor from './editor/DesignEditor.svelte';
  import { OpenDesign } from './editor/open-design.svelte.ts';
  import { loadDesign } from './store.ts';
  import { workshopWords } from './words.ts';

  const { path }: { path: readonly string[] } = $props();
  const load = async (key: string): Promise<OpenDesign> => new OpenDesign(await loadDesign(key));
</script>

{#await load(path[0]) then open}
  <DesignEditor {open} />
{:catch error}
  <Failure title={workshopWords.cannotOpen} {error} />
{/await}
