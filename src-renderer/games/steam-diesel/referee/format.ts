import {
  LEDGER_VERSION,
  ledgerSchema,
  type SupplyLedger,
} from '#worker/games/steam-diesel/referee/ledger.ts';
import type { Format } from '#renderer/desk/storage.ts';

export const ledgerFormat: Format<SupplyLedger> = {
  kind: 'steam-diesel-ledger',
  version: LEDGER_VERSION,
  schema: ledgerSchema,
};
