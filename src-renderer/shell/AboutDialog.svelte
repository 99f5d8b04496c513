<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { version } from '../../package.json';
  import { shellWords } from './words.ts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="{say(common.appName)} {version}" width={520} {onclose}>
  <p>{say(shellWords.aboutGames)}</p>
  <p class="muted">{say(shellWords.aboutArt)}</p>
</Dialog>
