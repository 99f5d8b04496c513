/** The built page, beside the app's own. */
export const PAGE_FILE = 'counter.html';

export const CARRIED_ID = 'carried';
export const CREDITS_ID = 'credits';

/** Opens the element that holds a game from the desk. It is empty as built. */
export const CARRIED_TAG = `<script type="application/json" id="${CARRIED_ID}">`;

/** The page with a game in it. With no `<` left in the JSON, no name can end the element. */
export function withGame(page: string, json: string): string {
  return page.replace(CARRIED_TAG, (tag) => tag + json.replaceAll('<', '\\u003c'));
}
