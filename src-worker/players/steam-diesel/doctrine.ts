/** The script's tuned numbers. Values are in army points unless they say otherwise. */
export const DOCTRINE = {
  /** A soldier costs 1, but the cap makes each one dear. */
  soldierWorth: 4,
  /** The part of a vehicle's worth that it keeps down to its last point of health. */
  wreckShare: 0.55,
  turretWorth: 2.5,
  /** For each point of damage to a headquarters. */
  siegeWorth: 0.6,
  /** Added to a soldier's worth when it is about to take a site or strike a headquarters. */
  menaceWorth: 4,
  /** A unit of fuel or water, when none is in stock. */
  stockPrice: 0.4,
  /** The stock at which that price has halved. */
  plenty: 30,
  /** A step towards the goal. */
  vehicleStep: 1,
  soldierStep: 1,
  ferryStep: 2,
  /** The part of a possible loss that a unit fears. */
  vehicleCaution: 0.5,
  soldierCaution: 0.3,
  strikeCaution: 0.4,
  /** Stock that is kept for striking once enemy vehicles are near. */
  reserve: 6,
  /** An enemy this many hexes from the headquarters calls the army home. */
  alarm: 7,
  /** A soldier this many hexes from the enemy's headquarters goes for it. */
  temptation: 6,
  /** The ratio of forces at which the army goes for the enemy's headquarters. */
  superiority: 1.3,
  /** The part of the turn limit after which it goes whatever the ratio. */
  patience: 0.35,
  /** The longest walk to a site, as a part of the way between the headquarters. */
  errandShare: 0.5,
  /** Soldiers sent to each site. */
  captors: 2,
  /** The heaviest use of a vehicle that ferries soldiers. */
  ferryUse: 2,
};
