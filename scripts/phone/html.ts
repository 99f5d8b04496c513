import { createHash } from 'node:crypto';
import { CARRIED_TAG, CREDITS_ID } from '#renderer/games/steam-diesel/referee/phone/page-file.ts';
import { words } from '#renderer/games/steam-diesel/referee/words.ts';

/** The backdrops of the game's palette, for the browser's own bars. */
export const BACKDROPS = { light: '#e9dfc8', dark: '#14110e' };

/** An iPhone's preview of a file runs no script. */
const NO_SCRIPT = {
  en: 'The counter needs JavaScript. Open this page in a browser, not in a preview.',
  ru: 'Счётчику нужен JavaScript. Откройте страницу в браузере, а не в окне просмотра.',
};

interface Parts {
  readonly script: string;
  readonly style: string;
  readonly credits: string;
  /** An SVG. */
  readonly icon: string;
}

/** How a content security policy names an inline script. */
export function sourceOf(script: string): string {
  return `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
}

/** A page with everything inline, whose policy bars any request and any other script. */
export function htmlOf({ script, style, credits, icon }: Parts): string {
  // Any of these would end the script's element early, or keep it from ending.
  const code = script.replace(/<(?=!--|\/?script)/gi, '\\x3c');
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${sourceOf(code)}; base-uri 'none'; form-action 'none'`;
  const bars = Object.entries(BACKDROPS).map(
    ([scheme, colour]) =>
      `<meta name="theme-color" media="(prefers-color-scheme: ${scheme})" content="${colour}">`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
${bars.join('\n')}
<title>${words.counter.en}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<style>${style}</style>
</head>
<body class="phone" data-game="steam-diesel">
<noscript><p>${NO_SCRIPT.en}</p><p lang="ru">${NO_SCRIPT.ru}</p></noscript>
<pre id="${CREDITS_ID}" hidden>${credits.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>
${CARRIED_TAG}</script>
<script>${code}</script>
</body>
</html>
`;
}
