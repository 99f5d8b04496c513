/* eslint-disable @typescript-eslint/no-require-imports -- Electron's --require takes CommonJS only. */
// Loaded into the main process before the app, because a message box can come before any window.
// Each box is noted in a file, and answered with the button that the test named, or else the last, Quit.
const { dialog } = require('electron');
const { appendFileSync } = require('node:fs');

dialog.showMessageBox = async ({ message, detail, buttons }) => {
  appendFileSync(process.env.MESSAGE_BOX_LOG, `${JSON.stringify({ message, detail, buttons })}\n`);
  const chosen = buttons.indexOf(process.env.MESSAGE_BOX_ANSWER);
  return { response: chosen < 0 ? buttons.length - 1 : chosen };
};
