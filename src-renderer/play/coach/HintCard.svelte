<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import X from '@lucide/svelte/icons/x';
  import type { Action } from '#worker/core/game.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { getCoach } from './coach.svelte.ts';
  import { coachWords } from './words.ts';

  const { session, plan }: { session: GameSession; plan: readonly Action[] } = $props();
  const coach = getCoach();
</script>

<div class="hint" data-testid="hint">
  <Lightbulb size={18} aria-hidden="true" />
  <p role="status">{tell(coach.explain(plan, session.playback.position, session.playback.viewer))}</p>
  <div class="buttons">
    <Button size="small" shortcut="H" onclick={() => session.playHint()}>{say(coachWords.playHint)}</Button>
    <Button
      kind="quiet"
      size="small"
      icon={X}
      label={say(coachWords.hideHint)}
      onclick={() => (session.hint = null)}
    />
  </div>
</div>

<style>
  .hint {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 8px;
    padding: 8px 8px 8px 10px;
    border: 1px solid var(--hint);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface), var(--hint) 10%);
    color: var(--hint);
    font-size: 13px;
  }
  p,
  .buttons {
    color: var(--text);
  }
  .buttons {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }
</style>
