import Swords from '~icons/game-icons/crossed-swords';
import Club from '~icons/game-icons/wood-club';
import Axe from '~icons/game-icons/battle-axe';
import Bow from '~icons/game-icons/high-shot';
import Crown from '~icons/game-icons/crown';
import Tower from '~icons/game-icons/white-tower';
import Key from '~icons/game-icons/key';
import Coins from '~icons/game-icons/two-coins';
import Wheat from '~icons/game-icons/wheat';
import Wolf from '~icons/game-icons/wolf-head';
import Fox from '~icons/game-icons/fox-head';
import Bear from '~icons/game-icons/bear-head';
import Boar from '~icons/game-icons/boar';
import Horse from '~icons/game-icons/horse-head';
import Raven from '~icons/game-icons/raven';
import Eagle from '~icons/game-icons/eagle-emblem';
import Owl from '~icons/game-icons/owl';
import Gear from '~icons/game-icons/cog';
import Factory from '~icons/game-icons/factory';
import Pick from '~icons/game-icons/mining';
import Barrel from '~icons/game-icons/oil-drum';
import Hat from '~icons/game-icons/top-hat';
import Flame from '~icons/game-icons/flame';
import Compass from '~icons/game-icons/compass';
import Whistle from '~icons/game-icons/whistle';
import Rocket from '~icons/game-icons/rocket';
import Cup from '~icons/game-icons/trophy-cup';
import Moon from '~icons/game-icons/moon';
import Snowflake from '~icons/game-icons/snowflake-2';
import Serpent from '~icons/game-icons/sea-serpent';
import Tentacle from '~icons/game-icons/kraken-tentacle';
import Jaws from '~icons/game-icons/insect-jaws';
import Eye from '~icons/game-icons/bleeding-eye';
import type { Emblem } from '#worker/campaign/emblems.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import type { Icon } from '#renderer/ui/icon.ts';

export const EMBLEM_ART: Readonly<Record<Emblem, { readonly Picture: Icon; readonly name: Phrase }>> = {
  swords: { Picture: Swords, name: { en: 'Swords', ru: 'Мечи' } },
  club: { Picture: Club, name: { en: 'Club', ru: 'Дубина' } },
  axe: { Picture: Axe, name: { en: 'Axe', ru: 'Секира' } },
  bow: { Picture: Bow, name: { en: 'Bow', ru: 'Лук' } },
  crown: { Picture: Crown, name: { en: 'Crown', ru: 'Корона' } },
  tower: { Picture: Tower, name: { en: 'Tower', ru: 'Башня' } },
  key: { Picture: Key, name: { en: 'Key', ru: 'Ключ' } },
  coins: { Picture: Coins, name: { en: 'Coins', ru: 'Монеты' } },
  wheat: { Picture: Wheat, name: { en: 'Wheat', ru: 'Колосья' } },
  wolf: { Picture: Wolf, name: { en: 'Wolf', ru: 'Волк' } },
  fox: { Picture: Fox, name: { en: 'Fox', ru: 'Лиса' } },
  bear: { Picture: Bear, name: { en: 'Bear', ru: 'Медведь' } },
  boar: { Picture: Boar, name: { en: 'Boar', ru: 'Вепрь' } },
  horse: { Picture: Horse, name: { en: 'Horse', ru: 'Конь' } },
  raven: { Picture: Raven, name: { en: 'Raven', ru: 'Ворон' } },
  eagle: { Picture: Eagle, name: { en: 'Eagle', ru: 'Орёл' } },
  owl: { Picture: Owl, name: { en: 'Owl', ru: 'Сова' } },
  gear: { Picture: Gear, name: { en: 'Gear', ru: 'Шестерня' } },
  factory: { Picture: Factory, name: { en: 'Factory', ru: 'Завод' } },
  pick: { Picture: Pick, name: { en: 'Pick', ru: 'Кирка' } },
  barrel: { Picture: Barrel, name: { en: 'Barrel', ru: 'Бочка' } },
  hat: { Picture: Hat, name: { en: 'Top hat', ru: 'Цилиндр' } },
  flame: { Picture: Flame, name: { en: 'Flame', ru: 'Пламя' } },
  compass: { Picture: Compass, name: { en: 'Compass', ru: 'Компас' } },
  whistle: { Picture: Whistle, name: { en: 'Whistle', ru: 'Свисток' } },
  rocket: { Picture: Rocket, name: { en: 'Rocket', ru: 'Ракета' } },
  cup: { Picture: Cup, name: { en: 'Cup', ru: 'Кубок' } },
  moon: { Picture: Moon, name: { en: 'Moon', ru: 'Луна' } },
  snowflake: { Picture: Snowflake, name: { en: 'Snowflake', ru: 'Снежинка' } },
  serpent: { Picture: Serpent, name: { en: 'Serpent', ru: 'Змей' } },
  tentacle: { Picture: Tentacle, name: { en: 'Tentacle', ru: 'Щупальце' } },
  jaws: { Picture: Jaws, name: { en: 'Jaws', ru: 'Жвалы' } },
  eye: { Picture: Eye, name: { en: 'Eye', ru: 'Глаз' } },
};
