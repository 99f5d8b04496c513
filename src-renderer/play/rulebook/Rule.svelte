<script lang="ts">
  import type { Phrase, Values } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';
  import RulingMark from './RulingMark.svelte';

  /** One rule: what the original gives, then what the ruling adds. Either may be absent. */
  interface Props {
    id: string;
    given?: Phrase;
    ruling?: Phrase;
    values?: Values;
  }

  const { id, given, ruling, values }: Props = $props();
</script>

<p>
  <span class="id">{id}</span>
  <span>
    {#if given}{say(given, values)}{/if}
    {#if ruling}<RulingMark /> {say(ruling, values)}{/if}
  </span>
</p>

<style>
  p {
    display: grid;
    grid-template-columns: 36px 1fr;
    align-items: baseline;
    line-height: 1.5;
  }
  .id {
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
  }
</style>
