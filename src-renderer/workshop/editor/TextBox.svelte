<script lang="ts">
  import { LONGEST_PASSAGE, type Text } from '#worker/campaign/design.ts';
  import { LONGEST_TEXT } from '#worker/core/headers.ts';
  import TextField from '#renderer/ui/TextField.svelte';
  import { retyped, typedIn } from '../texts.ts';

  /** One of a designer's texts, under its label. */
  interface Props {
    label: string;
    text: Text;
    /** For a passage. Without it, it is one line. */
    rows?: number;
    placeholder?: string;
    /** For a field whose neighbours make its label plain. */
    isBare?: boolean;
    /** `stroke` is the same until the field loses the focus. */
    onchange: (text: Text, stroke: object) => void;
  }

  const { label, text, rows, placeholder, isBare = false, onchange }: Props = $props();
  let stroke = {};

  const type = (typed: string): void => onchange(retyped(text, typed), stroke);
  const onblur = (): void => void (stroke = {});
</script>

<div class="box">
  {#if !isBare}<p aria-hidden="true">{label}</p>{/if}
  {#if rows}
    <textarea
      aria-label={label}
      spellcheck="false"
      maxlength={LONGEST_PASSAGE}
      {rows}
      {placeholder}
      {onblur}
      bind:value={() => typedIn(text), type}></textarea>
  {:else}
    <TextField
      maxlength={LONGEST_TEXT}
      {label}
      {placeholder}
      {onblur}
      bind:value={() => typedIn(text), type}
    />
  {/if}
</div>

<style>
  .box {
    display: grid;
    gap: 4px;
  }
  p {
    font-weight: 550;
  }
  textarea {
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline-offset: -1px;
    background: var(--raised);
    resize: none;
  }
  textarea::placeholder {
    color: var(--muted);
  }
</style>
