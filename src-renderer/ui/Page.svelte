<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { say } from '#renderer/app/language.ts';
  import { router, type Address } from '#renderer/app/router.svelte.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from './Button.svelte';

  /** A longer title is set smaller, on up to two lines. */
  const LONG_TITLE = 36;

  /** A screen with a heading and a way back, which leads home unless `back` gives another path. */
  interface Props {
    title: string;
    back?: Address;
    tools?: Snippet;
    children: Snippet;
  }

  const { title, back = [], tools, children }: Props = $props();
  const leave = (): void => router.go(...back);

  useShortcuts([{ keys: ['Escape'], label: common.back, run: leave }]);
</script>

<div class="page">
  <header>
    <Button
      kind="quiet"
      icon={ArrowLeft}
      label={say(back.length ? common.back : common.home)}
      onclick={leave}
    />
    <h1 class={title.length > LONG_TITLE ? 'long' : 'truncated'}>{title}</h1>
    {@render tools?.()}
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: var(--page-height, 100vh);
  }
  header {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 64px;
    padding: 0 24px 0 14px;
  }
  h1 {
    flex: 1;
    font-size: 28px;
    line-height: 1.4;
  }
  .long {
    display: -webkit-box;
    overflow: hidden;
    font-size: 20px;
    line-height: 1.2;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  main {
    padding: 2px 24px 20px;
    overflow: auto;
  }
</style>
