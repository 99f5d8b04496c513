/** The thinking of one turn, which may span several plans. */
export class Budget {
  /** Searched so far, by all workers. */
  nodes = 0;
  /** The seconds that the turn's finished plans took. */
  spent = 0;
  /** Set by "Move now". */
  isHurried = false;
}
