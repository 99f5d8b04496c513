import { designTitleOf } from '#worker/campaign/story.ts';
import { formatDesign, parseDesign } from '#worker/records/design-file.ts';
import { ask, changeLibrary } from '#renderer/app/bridge.ts';
import { say } from '#renderer/app/language.ts';
import { router } from '#renderer/app/router.svelte.ts';
import { toasts } from '#renderer/ui/toasts.svelte.ts';
import { refuseFlawed } from './play.ts';
import { addDesign, listDesigns, type SavedDesign } from './store.ts';
import { workshopWords as words } from './words.ts';

/** A file is written only if it would import. */
export async function exportDesign(saved: SavedDesign): Promise<void> {
  refuseFlawed(saved);
  const text = formatDesign(saved.design);
  parseDesign(text);
  if (await ask('saveDesignFile', say(designTitleOf(saved.design)), text))
    toasts.show({ text: say(words.exported) });
}

/** It only adds, and not what is here already. */
export async function importDesign(text: string): Promise<void> {
  const design = parseDesign(text);
  const file = formatDesign(design);
  const isHere = (await listDesigns(design.game, design.kind)).some(
    (own) => formatDesign(own.design) === file,
  );
  if (!isHere) await changeLibrary(addDesign(design));
  router.go('workshop');
  toasts.show({ text: say(isHere ? words.alreadyHere : words.imported, { title: designTitleOf(design) }) });
}
