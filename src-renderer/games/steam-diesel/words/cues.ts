import type { Phrase, Values } from '#worker/core/phrase.ts';
import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import { hexName, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { NEUTRAL } from '#worker/games/steam-diesel/rules/map.ts';
import type { Piece } from '#worker/games/steam-diesel/rules/pieces.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import { pieceNames } from '#worker/games/steam-diesel/rules/units.ts';
import type { Cue } from '#renderer/play/cue.ts';
import { wordingFor } from '#renderer/players/side-names.ts';
import { glideMilliseconds } from '../board/blows/animation.ts';
import { FLIGHT_MILLISECONDS } from '../board/blows/blows.ts';
import { seatNames, titleOf } from './names.ts';
import { logWords } from './story.ts';

const PLACING_MILLISECONDS = 30;
const DEED_MILLISECONDS = 320;

export function cue(event: GameEvent, { map, scenario }: Setup): Cue {
  const about = ({ id, seat }: Piece, hex: Hex, phrase: Phrase, values?: Values): Cue => {
    const named = { piece: titleOf(id), name: pieceNames[id], hex: hexName(map.grid, hex), ...values };
    const deed = { milliseconds: DEED_MILLISECONDS, sound: 'place' } as const;
    if (seat === NEUTRAL) return { ...deed, line: { phrase, values: named } };
    const side = seatNames[seat];
    return { ...deed, seat, line: { phrase: wordingFor(side, phrase), values: { ...named, side } } };
  };
  switch (event.kind) {
    case 'lots': {
      const values = {
        side: seatNames[event.first],
        bonus: event.bonus,
        isDrawn: (scenario?.first ?? null) === null,
      };
      return {
        seat: event.first,
        sound: 'roll',
        line: { phrase: wordingFor(values.side, logWords.lots), values },
      };
    }
    case 'turn': {
      const { seat, fuel, water } = event;
      const values = { side: seatNames[seat], fuel, water };
      return { seat, beginsTurn: true, line: { phrase: logWords.turn, values } };
    }
    case 'deployed':
      if (event.piece.kind === 'unit') return { milliseconds: PLACING_MILLISECONDS, sound: 'step' };
      return about(event.piece, event.hex, logWords.headquarters);
    case 'moved': {
      const { piece, path, cost, resource } = event;
      const told = about(piece, path[path.length - 1], resource ? logWords.drove : logWords.walked, {
        cost,
        resource: resource ?? '',
      });
      return { ...told, milliseconds: glideMilliseconds(event), sound: 'step' };
    }
    case 'boarded':
    case 'unloaded':
      return {
        ...about(event.piece, event.to, logWords[event.kind]),
        milliseconds: glideMilliseconds(event),
      };
    case 'fired': {
      const told = about(event.piece, event.to, logWords.fired, {
        damage: event.damage,
        target: pieceNames[event.target.id],
      });
      return {
        ...told,
        milliseconds: FLIGHT_MILLISECONDS + (event.healthLeft > 0 ? DEED_MILLISECONDS : 0),
        flight: FLIGHT_MILLISECONDS,
        sound: 'shot',
      };
    }
    case 'destroyed':
      return { ...about(event.piece, event.hex, logWords.destroyed), sound: 'blast' };
    case 'captured': {
      const phrase = event.owner === NEUTRAL ? logWords.neutralised : logWords.captured;
      return { ...about(event.piece, event.hex, phrase, { resource: event.resource }), sound: 'good' };
    }
    case 'dug':
      return about(event.piece, event.hex, logWords.dug);
    case 'trench-lost':
      return { line: { phrase: logWords.trenchLost, values: { hex: hexName(map.grid, event.hex) } } };
    case 'built':
    case 'cleared':
      return about(event.piece, event.to, logWords[event.kind], { target: pieceNames[event.target.id] });
    case 'repaired':
      return about(event.target, event.to, logWords.repaired, { amount: event.amount });
    case 'over':
      return {};
  }
}
