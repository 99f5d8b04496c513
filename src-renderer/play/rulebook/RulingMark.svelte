<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import { playWords } from '../words.ts';
</script>

<span title={say(playWords.rulingNote)}>{say(playWords.ruling)}</span>

<style>
  span {
    padding: 0 6px;
    border: 1px dashed var(--line-strong);
    border-radius: 9px;
    color: var(--muted);
    font-size: 11px;
    white-space: nowrap;
  }
</style>
