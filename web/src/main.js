// Starts the page.

import { LANGUAGE, loadMessages } from './app/messages.js';
import { closeSheet, followHistory } from './app/navigation.js';
import { drawApp } from './app/screens.js';
import { drawWith, state, update } from './app/store.js';
import { IS_STATIC } from './config.js';
import { hasUnsaved } from './keeping/storage.js';
import { followOtherTabs } from './table/session.js';
import { ignoreSecondTaps } from './ui/taps.js';

await loadMessages();
ignoreSecondTaps();
followHistory();
followOtherTabs();
drawWith(drawApp);
addEventListener('resize', () => update());
addEventListener('keydown', ({ key }) => key === 'Escape' && !state.isCovered && closeSheet());
addEventListener('beforeunload', (event) => hasUnsaved() && event.preventDefault());
if (IS_STATIC) {
  navigator.serviceWorker?.register('offline.js');
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(`messages/${LANGUAGE}`));
}
