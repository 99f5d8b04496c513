<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock-keyhole';
  import { untrack } from 'svelte';
  import type { Seat } from '#worker/core/game.ts';
  import { Random } from '#worker/core/random.ts';
  import { readLayout, writeLayout } from '#worker/games/rocket-strike/referee/layouts.ts';
  import { randomLayout, type Layout } from '#worker/games/rocket-strike/rules/range/layout.ts';
  import { layoutOf } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { STANDARD_RULES } from '#worker/games/rocket-strike/rules/ruleset.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import SideMark from '#renderer/desk/SideMark.svelte';
  import { freshSeed } from '#renderer/play/saves.ts';
  import Button from '#renderer/ui/Button.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import LayoutEditor from '../setup/LayoutEditor.svelte';
  import type { EventSession } from './event-session.svelte.ts';
  import { words } from './words/desk.ts';

  const { session, side, onclose }: { session: EventSession; side: Seat; onclose: () => void } = $props();
  const { alphabet, names } = $derived(session.plan);
  const isMending = untrack(() => session.field.clock.phase !== 'ready');
  // Before the start the commanders have the laptop, so it never shows them a layout that was sealed.
  let layout: Layout = $state.raw(
    untrack(() =>
      isMending ? layoutOf(session.field.range, side) : randomLayout(STANDARD_RULES, new Random(freshSeed())),
    ),
  );
  let typed: string | null = $state(null);
  const text = $derived(typed ?? writeLayout(layout, alphabet));
  const reading = $derived(readLayout(text, alphabet));

  function type(line: string): void {
    typed = line;
    if ('layout' in reading) layout = reading.layout;
  }

  async function seal(event: Event): Promise<void> {
    event.preventDefault();
    if ('slip' in reading) return;
    await session.handIn(side, reading.layout);
    onclose();
  }

  useShortcuts([{ keys: ['Escape'], label: common.cancel, run: () => onclose() }]);
</script>

<div class="hiding">
  <LayoutEditor
    rules={STANDARD_RULES}
    {layout}
    owner={side}
    letters={session.letters}
    onchange={(next) => ([layout, typed] = [next, null])}
  />
  <form class="card" onsubmit={seal}>
    <h2><SideMark {side} /> {say(words.layoutOf, { name: names[side] })}</h2>
    <p class="muted">{say(isMending ? words.mendNote : words.hidingNote, STANDARD_RULES)}</p>
    <p class="caption">{say(words.typedLayout)}</p>
    <TextField label={say(words.typedLayout)} bind:value={() => text, type} />
    <p class="slip" role="status" data-testid="layout-slip">{'slip' in reading ? tell(reading.slip) : ''}</p>
    {#if isMending && 'layout' in reading}
      <p role="status" data-testid="mended-score">
        {say(words.mendedScore, {
          before: session.board.sides.map(({ points }) => points).join(' : '),
          after: session.scoreWith(side, reading.layout).join(' : '),
        })}
      </p>
    {/if}
    <Button type="submit" kind="primary" size="large" icon={Lock} disabled={'slip' in reading}>
      {say(words.seal)}
    </Button>
    <Button onclick={onclose}>{say(common.cancel)}</Button>
  </form>
</div>

<style>
  .hiding {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 410px;
    gap: 20px;
    height: 100%;
  }
  form {
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 22px;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 24px;
  }
  .caption {
    margin-top: 14px;
  }
  .slip {
    flex: 1;
    color: var(--danger);
  }
</style>
