/** The files that every package registers for the app. */
export const FILE_TYPES = [
  {
    ext: 'ffr',
    mimeType: 'application/x-four-fronts-record',
    name: 'FourFronts.Record',
    en: 'Four Fronts game record',
    ru: 'Запись партии Four Fronts',
  },
  {
    ext: 'ffw',
    mimeType: 'application/x-four-fronts-workshop',
    name: 'FourFronts.Workshop',
    en: 'Four Fronts workshop file',
    ru: 'Файл мастерской Four Fronts',
  },
];
