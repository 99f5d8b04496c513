/** No title holds more different words than this, so further ones would only slow a search. */
const MOST_SEARCH_WORDS = 100;

/** SQLite folds the case of Latin letters only, and Russians type е for ё. */
export function foldTitle(title: string): string {
  return title.normalize('NFKC').toLowerCase().replaceAll('ё', 'е');
}

/** What a folded title must contain. */
export function searchWords(search: string): string[] {
  return foldTitle(search).split(/\s+/, MOST_SEARCH_WORDS).filter(Boolean);
}

/** The library's search, for titles that the database has no index of. */
export function titleFits(title: string, search: string): boolean {
  const folded = foldTitle(title);
  return searchWords(search).every((word) => folded.includes(word));
}
