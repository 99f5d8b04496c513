import '../palette.css';
import Tank from '~icons/game-icons/great-war-tank';
import { accountsOf } from '#worker/games/steam-diesel/referee/accounts.ts';
import { defineDesk } from '#renderer/desk/desk.ts';
import { ledgerFormat } from './format.ts';
import SaveForPhone from './SaveForPhone.svelte';
import Screen from './Screen.svelte';
import Setup from './Setup.svelte';
import { words } from './words.ts';

export const ledgerDesk = defineDesk({
  game: 'steam-diesel',
  name: words.name,
  purpose: words.purpose,
  icon: Tank,
  start: words.start,
  ...ledgerFormat,
  summarise(ledger) {
    const { turn, actor } = accountsOf(ledger);
    return { phrase: words.turnOf, values: { turn, name: ledger.names[actor] } };
  },
  Setup,
  Screen,
  Tools: SaveForPhone,
});
