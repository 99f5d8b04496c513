/** The chosen language, and the game from the desk that was last offered. */
type Preference = 'language' | 'offered';

export function recall(name: Preference): string | null {
  try {
    return localStorage.getItem(`four-fronts.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(`four-fronts.${name}`, value);
  } catch {
    // It holds until the page is closed. The game's own warning says that the browser stores nothing.
  }
}
