// Writes the counter for a phone as an installable web app.
import { rmSync } from 'node:fs';
import { buildPage } from './page.ts';
import { writeWebApp } from './web-app.ts';

const FOLDER = 'dist/phone';

const page = await buildPage();
rmSync(FOLDER, { recursive: true, force: true });
writeWebApp(page, FOLDER);
console.log(`The web app is in ${FOLDER}. Put that folder on any static HTTPS host.`);
