<script lang="ts">
  import { version } from '../../package.json';
  import { say } from '../app/language.ts';
  import { common } from '../app/words.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { shellWords } from './words.ts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="{say(common.appName)} {version}" width={520} {onclose}>
  <p>{say(shellWords.aboutGames)}</p>
  <p class="muted">{say(shellWords.aboutArt)}</p>
</Dialog>
