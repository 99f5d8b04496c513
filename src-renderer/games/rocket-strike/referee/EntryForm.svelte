<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import { VERB_KEYS } from '#worker/games/rocket-strike/referee/shorthand.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { isCovered, useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { isInTextField } from '#renderer/app/slips.ts';
  import SideMark from '#renderer/desk/SideMark.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import type { EventSession } from './event-session.svelte.ts';
  import Holder from './Holder.svelte';
  import type { PendingEntry } from './pending-entry.svelte.ts';
  import { verbNames, words } from './words/desk.ts';
  import { foretell, nameCells } from './words/narration.ts';

  const VERBS = Object.keys(verbNames) as (keyof typeof verbNames)[];

  const { session, pending }: { session: EventSession; pending: PendingEntry } = $props();
  const { plan } = $derived(session);
  const letter = $derived(session.letters[1]);
  /** A line that is merely unfinished is not shown as a mistake until it is submitted. */
  let submittedLine: string | null = $state(null);

  const preview = $derived.by(() => {
    const { line, deed, obstacle, repeated, doubt } = pending;
    if (!line.trim()) return { tone: 'muted', text: say(words.entryHelp, { letter }) };
    if (obstacle) return { tone: deed || line === submittedLine ? 'refused' : 'muted', text: tell(obstacle) };
    if (repeated.length > 0)
      return { tone: 'warning', text: say(words.repeated, { cells: nameCells(repeated, plan) }) };
    if (doubt) return { tone: 'warning', text: doubt.title };
    return { tone: 'ready', text: deed && foretell(deed, plan) };
  });

  function submit(event: Event): void {
    event.preventDefault();
    submittedLine = pending.line;
    void pending.submit();
  }

  function clearOrLeave(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'Escape') return;
    if (pending.line) pending.write('');
    else event.currentTarget.blur();
  }

  function takeInput(input: HTMLInputElement): void {
    pending.input = input;
    input.focus();
  }

  /** Typing goes to the line wherever the focus is, so that no letter of a call is lost. */
  function gatherTyping(event: KeyboardEvent): void {
    const isLetter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (isLetter && !event.defaultPrevented && !isInTextField(event) && !isCovered()) pending.input?.focus();
  }

  useShortcuts([
    { keys: ['1', '2'], label: words.beginEntry, run: (key) => pending.write(`${key} `) },
    { keys: ['Enter'], label: words.toEntry, run: () => pending.write(pending.line) },
  ]);
</script>

<svelte:window onkeydown={gatherTyping} />

<form class="card" onsubmit={submit}>
  <div class="row">
    {#each plan.names as name, side (side)}
      <Button
        size="small"
        label={name}
        aria-pressed={pending.parts.side === side}
        onclick={() => pending.revise({ side })}
      >
        <SideMark {side} />
      </Button>
    {/each}
    {#each VERBS as verb (verb)}
      <Button size="small" aria-pressed={pending.parts.verb === verb} onclick={() => pending.choose(verb)}>
        {say(verbNames[verb])}<span class="muted" aria-hidden="true">{say(VERB_KEYS[verb])}</span>
      </Button>
    {/each}
  </div>
  <div class="line">
    <input
      aria-label={say(words.entry)}
      aria-describedby="entry-preview"
      placeholder={say(words.entryExample, { letter })}
      spellcheck="false"
      autocomplete="off"
      data-testid="entry"
      bind:value={() => pending.line, (line) => pending.write(line)}
      onkeydown={clearOrLeave}
      {@attach takeInput}
    />
    <Button type="submit" kind="primary" icon={CornerDownLeft} label={say(words.submit)} />
  </div>
  <p id="entry-preview" class={preview.tone} role="status" data-testid="preview">{preview.text}</p>
  <div class="row">
    <Holder {session} onchange={(side) => pending.enter({ kind: 'hold', side })} />
    <Button size="small" onclick={() => pending.write(`${say(words.gas).toLowerCase()} ${plan.minutes.gas}`)}>
      {say(words.gas)}
    </Button>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 7px;
    padding: 12px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .row:first-child > :global(button) {
    flex: auto;
    padding: 0 6px;
  }
  .line {
    display: flex;
    align-items: center;
    padding: 4px 4px 4px 12px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .line:has(input:focus) {
    outline: 2px solid var(--focus);
    outline-offset: -1px;
  }
  input {
    width: 100%;
    outline: 0;
    font-size: 24px;
    font-weight: 650;
  }
  input::placeholder {
    color: var(--line-strong);
    font-weight: 400;
  }
  p {
    align-self: center;
    max-height: 100%;
    overflow: hidden;
    font-size: 13px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  p:not(.muted) {
    font-size: 14px;
    font-weight: 600;
  }
  .refused {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
</style>
