<script lang="ts">
  import type { Notice } from '#worker/protocol/bridge.ts';
  import { say } from '#renderer/app/language.ts';
  import { settings } from '#renderer/app/settings.svelte.ts';
  import { usePalette } from '#renderer/play/palette.svelte.ts';
  import { deskOf } from './registry.ts';
  import { deskWords } from './words.ts';

  let notice: Notice | undefined = $state.raw();
  const Public = $derived(deskOf(notice?.game)?.Public);

  window.fourFrontsPublic.onNotice((posted) => {
    notice = posted;
    settings.current = { ...settings.current, language: posted.language };
    document.documentElement.lang = posted.language;
    document.title = say(deskWords.publicWindow);
  });
  usePalette(() => notice?.game);
</script>

{#if notice?.board === null}
  <main class="muted"><h1>{say(deskWords.nothingOnShow)}</h1></main>
{:else if notice && Public}
  <Public board={notice.board} />
{/if}

<style>
  main {
    display: grid;
    place-content: center;
    height: 100vh;
    font-size: 2vw;
  }
</style>
