import { defineGameUi } from '#renderer/play/game-ui.ts';
import Pebble from './Pebble.svelte';
import Position from './Position.svelte';
import Rulebook from './Rulebook.svelte';
import { pebbles } from './rules.ts';
import Screen from './Screen.svelte';
import SetupForm from './SetupForm.svelte';
import { words } from './words.ts';

export const pebblesUi = defineGameUi({
  game: pebbles,
  name: words.name,
  tagline: words.tagline,
  seatNames: [words.first, words.second],
  turnName: words.turn,
  Cover: Pebble,
  SeatMark: Pebble,
  Thumbnail: Position,
  SetupForm,
  Screen,
  Rulebook,
  cue: ({ seat }) => ({ seat, line: { phrase: words.took }, milliseconds: 200 }),
  explainOutcome: (_outcome, { left }) => ({ phrase: words.left, values: { left } }),
});
