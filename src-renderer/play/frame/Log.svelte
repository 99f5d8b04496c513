<script lang="ts">
  import { say, tell } from '#renderer/app/language.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';

  const { session }: { session: GameSession } = $props();
  /** A fall of the flag replaces what the game has to say of a resignation. */
  const lines = $derived.by(() => {
    const { playback, timeLoss, match } = session;
    const last = match.log.at(-1);
    if (!timeLoss || !last || playback.isPast) return playback.log;
    const key = `${match.log.length - 1}.`;
    const earlier = playback.log.filter((line) => !line.key.startsWith(key));
    return [...earlier, { key, turn: last.turn, line: timeLoss, seat: last.actor }];
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the log must scroll by keyboard) -->
<div class="log" role="log" tabindex="0" aria-label={say(playWords.log)} data-testid="log">
  <div>
    {#each lines as { key, turn, line, seat }, index (key)}
      {#if turn !== lines[index - 1]?.turn}<p class="caption">{say(session.ui.turnName, { turn })}</p>{/if}
      <p class="line" style:border-color={seat === undefined ? undefined : `var(--seat-${seat})`}>
        {tell(line)}
      </p>
    {:else}
      <p class="muted">{say(playWords.emptyLog)}</p>
    {/each}
  </div>
</div>

<style>
  .log {
    display: flex;
    /* A reversed column stays scrolled to its newest line without any script. */
    flex-direction: column-reverse;
    flex: 1 1 0;
    min-height: 72px;
    padding: 8px 14px;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
    font-size: 12.5px;
    user-select: text;
  }
  .log > div {
    margin-bottom: auto;
  }
  .caption {
    margin: 8px 0 3px;
  }
  .line {
    margin: 3px 0;
    padding-left: 8px;
    border-left: 2px solid var(--line-strong);
    line-height: 1.35;
  }
</style>
