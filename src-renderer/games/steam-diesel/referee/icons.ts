import Mine from '~icons/game-icons/gold-mine';
import Fuel from '~icons/game-icons/jerrycan';
import Water from '~icons/game-icons/water-drop';
import Well from '~icons/game-icons/well';
import type { Resource } from '#worker/games/steam-diesel/rules/units.ts';
import type { Icon } from '#renderer/ui/icon.ts';

export const resourceIcons: Readonly<Record<Resource, Icon>> = { fuel: Fuel, water: Water };
export const siteIcons: Readonly<Record<Resource, Icon>> = { fuel: Mine, water: Well };
