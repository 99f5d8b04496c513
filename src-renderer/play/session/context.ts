import { createContext } from 'svelte';
import type { GameSession } from './game-session.svelte.ts';

/** How the frame inside a game's screen reaches the whole session. Lint keeps the games themselves from it. */
export const [getSession, setSession] = createContext<GameSession>();
