<script lang="ts">
  import Film from '@lucide/svelte/icons/film';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { getCoach } from './coach.svelte.ts';
  import { coachWords } from './words.ts';

  const { session }: { session: GameSession } = $props();
  const coach = getCoach();
  const { replay } = coach;

  const toggleReplay = (): void => (replay.isOpen ? replay.close() : replay.open());

  function hintOn(): void {
    const { hints, flow } = session;
    if (!hints.current || !flow.canAct) void coach.askHint();
    else if (hints.stage === 'steps') void session.playHint(1);
    else hints.showMore();
  }

  useShortcuts([
    {
      keys: ['H'],
      label: coachWords.hintKey,
      // Quick presses may run through the stages, but not on into playing.
      get once() {
        return session.hints.steps.length > 0;
      },
      run: hintOn,
    },
    { keys: ['V'], label: coachWords.replay, run: toggleReplay },
    { keys: [',', '.'], label: coachWords.actionKeys, run: (key) => replay.stepAction(key === ',' ? -1 : 1) },
    { keys: ['<', '>'], label: coachWords.turnKeys, run: (key) => replay.stepTurn(key === '<' ? -1 : 1) },
  ]);
</script>

<Button
  kind="quiet"
  icon={Lightbulb}
  label={say(coachWords.hint)}
  shortcut="H"
  data-testid="ask-hint"
  aria-disabled={!session.flow.canAct || !session.mayAdvise}
  onclick={() => coach.askHint()}
/>
<Button
  kind="quiet"
  icon={Film}
  label={say(coachWords.replay)}
  shortcut="V"
  aria-pressed={replay.isOpen}
  onclick={toggleReplay}
/>
