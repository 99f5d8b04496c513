<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The layout of each tab of the editor, a game's own included. */
  interface Props {
    /** Fills what is left: 884×586 at the least. */
    main: Snippet;
    /** A column 332 px wide, which scrolls if it must. */
    side: Snippet;
    /** For a form, which is padded and scrolls. A board fills its box. */
    isForm?: boolean;
  }

  const { main, side, isForm = false }: Props = $props();
</script>

<div class="frame">
  <div class={['card', isForm ? 'column form' : 'board']}>{@render main()}</div>
  <div class="card column">{@render side()}</div>
</div>

<style>
  .frame {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 332px;
    gap: 16px;
  }
  .board {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
  }
  .column {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    padding: 14px;
    overflow: auto;
  }
  .form {
    gap: 14px;
    padding: 18px 22px;
  }
</style>
