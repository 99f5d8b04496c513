import '../palette.css';
import Tank from '~icons/game-icons/great-war-tank';
import { accountsOf } from '#worker/games/steam-diesel/referee/accounts.ts';
import { LEDGER_VERSION, ledgerSchema } from '#worker/games/steam-diesel/referee/ledger.ts';
import { defineDesk } from '#renderer/desk/desk.ts';
import Screen from './Screen.svelte';
import Setup from './Setup.svelte';
import { words } from './words.ts';

export const ledgerDesk = defineDesk({
  game: 'steam-diesel',
  name: words.name,
  purpose: words.purpose,
  icon: Tank,
  start: words.start,
  kind: 'steam-diesel-ledger',
  version: LEDGER_VERSION,
  schema: ledgerSchema,
  summarise(ledger) {
    const { turn, actor } = accountsOf(ledger);
    return { phrase: words.turnOf, values: { turn, name: ledger.names[actor] } };
  },
  Setup,
  Screen,
});
