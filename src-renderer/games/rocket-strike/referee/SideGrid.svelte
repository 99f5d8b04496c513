<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { rangeOf, type PublicBoard } from '#worker/games/rocket-strike/referee/board.ts';
  import { LETTERS } from '#worker/games/rocket-strike/referee/cells.ts';
  import type { Cell } from '#worker/games/rocket-strike/rules/range/grid.ts';
  import type { Range } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { say } from '#renderer/app/language.ts';
  import SideMark from '#renderer/desk/SideMark.svelte';
  import Grid from '../board/grid/Grid.svelte';
  import { words } from './words/desk.ts';

  /** One side's grid under its name. It shows only the cells fired at, unless it is given `secrets`. */
  interface Props {
    board: PublicBoard;
    owner: Seat;
    secrets?: Range;
    aim?: readonly Cell[];
    onpick?: (cell: Cell) => void;
  }

  const { board, owner, secrets, aim, onpick }: Props = $props();
  const label = $derived(say(words.gridOf, { name: board.sides[owner].name }));
</script>

<figure>
  <figcaption><SideMark side={owner} /> {label}</figcaption>
  <Grid
    range={secrets ?? rangeOf(board)}
    {owner}
    {label}
    look="plan"
    letters={LETTERS[board.alphabet]}
    showsLayout={secrets !== undefined}
    reach={onpick && ((cell) => [cell])}
    hinted={aim}
    {onpick}
  />
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.25em;
    height: 100%;
  }
  figcaption {
    color: var(--muted);
    font-size: 0.9em;
    font-weight: 550;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
