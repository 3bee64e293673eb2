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

window.gemfall = {loadPart, parts: {}};

// browser-check.js has run by now.
if (!document.querySelector('.unsupported')) main([]);
