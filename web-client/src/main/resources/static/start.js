import {main} from './gemfall.js';

// Fetches a part of the client. Its script then puts itself into `parts`. See BrowserParts.
async function loadPart(folder, query) {
  const link = Object.assign(document.createElement('link'), {rel: 'stylesheet', href: folder + 'style.css'});
  const [script, templates] = await Promise.all([
    import(folder + 'script.js' + query),
    fetch(folder + 'templates.html').then(answer => answer.ok ? answer.text() : Promise.reject()),
    new Promise((onload, onerror) => document.head.append(Object.assign(link, {onload, onerror}))),
  ]);
  document.body.insertAdjacentHTML('beforeend', templates);
  script.main([]);
}

// A tab that comes back from a sign-in provider without its answer, as by Back, forgets the visit. Otherwise the next
// person at the device could go Forward and finish it. See ProviderVisit.
function forgetProviderVisit() {
  try {
    Object.keys(sessionStorage).filter(key => key.includes('gemfall.provider.')).forEach(key => sessionStorage.removeItem(key));
  } catch {
    // Where storage is forbidden, nothing was kept.
  }
}

if (!location.hash.startsWith('#/signed-in/')) forgetProviderVisit();
addEventListener('pageshow', event => event.persisted && forgetProviderVisit());

window.gemfall = {loadPart, parts: {}};

// browser-check.js has run by now.
if (!document.querySelector('.unsupported')) main([]);
