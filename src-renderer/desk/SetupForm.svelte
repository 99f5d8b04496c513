<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import SideMark from './SideMark.svelte';
  import { deskWords } from './words.ts';

  /** Asks for two names, above whatever else a desk needs to know. A name left blank takes its usual one. */
  interface Props {
    sides: readonly { readonly label: Phrase; readonly usual: Phrase }[];
    longestName: number;
    confirm: Phrase;
    onsubmit: (names: [string, string], title: string) => void;
    children: Snippet;
  }

  const { sides, longestName, confirm, onsubmit, children }: Props = $props();
  const typed = $state(['', '']);
  const [first, second] = $derived(sides.map(({ usual }, side) => typed[side].trim() || say(usual)));
  const refusal = $derived.by(() => {
    if (Math.max(first.length, second.length) > longestName)
      return say(deskWords.longName, { most: longestName });
    return first === second ? say(deskWords.sameNames) : '';
  });

  function submit(event: Event): void {
    event.preventDefault();
    if (!refusal) onsubmit([first, second], say(deskWords.versus, { first, second }));
  }
</script>

<form class="card" onsubmit={submit}>
  <div class="names">
    {#each sides as { label, usual }, side (side)}
      <div>
        <p class="caption"><SideMark {side} /> {say(label)}</p>
        <TextField label={say(label)} placeholder={say(usual)} bind:value={typed[side]} />
      </div>
    {/each}
  </div>
  {@render children()}
  <footer>
    <p role="alert">{refusal}</p>
    <Button type="submit" kind="primary" size="large" disabled={refusal !== ''} data-testid="create">
      {say(confirm)}
    </Button>
  </footer>
</form>

<style>
  form {
    display: grid;
    gap: 14px;
    max-width: 720px;
    margin: auto;
    padding: 22px 28px;
  }
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 20px;
    padding-bottom: 18px;
    border-bottom: 1px solid var(--line);
  }
  .caption {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-bottom: 6px;
  }
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    color: var(--danger);
  }

  :global(.phone) {
    form {
      width: 100%;
      margin: 0;
      padding: 14px;
    }
    .names,
    footer {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
    }
  }
</style>
