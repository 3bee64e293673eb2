// Keeps one release of the game's client, so that it starts without a connection.
// The server puts `const release = {id, files}` before this, so every release is a new worker with a cache of its own.

// Empty, or the sub-path under which the site is served. Another game on this host has caches and locks of its own.
const ROOT = new URL('.', location).pathname.slice(0, -1);
const PREFIX = ROOT + 'gemfall-';
const CACHE = PREFIX + release.id;
const PAGES = ['/', '/index.html'];
// An admin can change these without a release. Each is renewed by use, and is waited for so many milliseconds.
// The page corrects its title and colours from skin.json, so those are not worth a wait.
const MESSAGES = release.files.filter(path => path.startsWith('/messages/'));
const CHANGING = new Map([['/', 0], ['/skin/palette.css', 0], ...['/skin/skin.json', ...MESSAGES].map(path => [path, 1500])]);
// Few enough to leave connections for the game that is being played.
const LANES = 3;

addEventListener('install', event => event.waitUntil(keepAll().then(takeOverIfAllRest)));

// A page that started without a worker tells its language, which may not be the browser's.
addEventListener('message', event => event.waitUntil(event.data.language ? keepMessagesIn(event.data.language) : takeOverIfAllRest()));

addEventListener('activate', event => event.waitUntil(dropOtherReleases().then(() => clients.claim())));

addEventListener('fetch', event => {
  const url = new URL(event.request.url);
  const path = isGame(url) ? '/' : pathOf(url);
  if (event.request.method === 'GET' && url.origin === location.origin && release.files.includes(path)) {
    event.respondWith(answer(event, path));
  }
});

function pathOf(url) {
  const path = new URL(url).pathname;
  return path.startsWith(ROOT + '/') ? path.slice(ROOT.length) : '';
}

function isGame(url) {
  return PAGES.includes(pathOf(url));
}

// Fails if the server has another release by now, or if its nodes differ, as in the middle of an upgrade.
async function keep(path, query = '') {
  const response = await fetch(ROOT + path + query, {cache: 'no-cache', priority: 'low'});
  if (!response.ok || response.headers.get('Gemfall-Release') !== release.id) {
    throw new Error(`${path} is not of release ${release.id}`);
  }
  await (await caches.open(CACHE)).put(ROOT + path, response);
}

function kept(path) {
  return caches.match(ROOT + path, {cacheName: CACHE, ignoreVary: true});
}

async function languageOf(messages) {
  return (await messages?.json())?.language;
}

function keepMessagesIn(language) {
  return Promise.allSettled(MESSAGES.map(async path => {
    if (await languageOf(await kept(path)) !== language) await keep(path, '?lang=' + language);
  }));
}

// Messages are kept in the language that was last asked for, also those of the parts that the player has yet to open.
async function renew(event, path) {
  if (!MESSAGES.includes(path)) return keep(path);
  await keep(path, new URL(event.request.url).search);
  event.waitUntil(kept(path).then(languageOf).then(keepMessagesIn));
}

// A new release keeps the language of the one before it.
async function keepAll() {
  const earlier = await languageOf(await caches.match(ROOT + '/messages/game.json', {ignoreVary: true}));
  const queue = [...release.files];
  const keepOne = path => keep(path, earlier && MESSAGES.includes(path) ? '?lang=' + earlier : '');
  return Promise.all(Array.from({length: LANES}, async () => {
    while (queue.length) await keepOne(queue.shift());
  }));
}

// A tab holds the lock while it can be reloaded at no cost, so one that is playing or still loading is waited for.
async function takeOverIfAllRest() {
  const tabs = (await clients.matchAll({includeUncontrolled: true})).filter(tab => isGame(tab.url));
  const resting = (await navigator.locks.query()).held.filter(lock => lock.name === ROOT + 'gemfall.at-rest');
  if (resting.length >= tabs.length) skipWaiting();
}

// A later release may be filling its cache just now, and then clears up in its turn.
async function dropOtherReleases() {
  if (registration.installing) return;
  const others = (await caches.keys()).filter(name => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map(name => caches.delete(name)));
}

async function answer(event, path) {
  if (!await isForGame(event)) return fetch(event.request);
  if (CHANGING.has(path)) {
    const lastResort = MESSAGES.includes(path) && await isKeptInOtherLanguage(event.request, path);
    const renewed = renew(event, path).catch(() => {});
    event.waitUntil(renewed);
    await (lastResort ? renewed : Promise.race([renewed, new Promise(resolve => setTimeout(resolve, CHANGING.get(path)))]));
  }
  return await kept(path) ?? fetch(event.request);
}

// Such messages serve only if the server is out of reach. Those that it gave for this very language are not among them.
async function isKeptInOtherLanguage(request, path) {
  const askedBy = ({url}) => new URL(url).searchParams.get('lang');
  const messages = await kept(path);
  return askedBy(request) && messages && ![askedBy(messages), await languageOf(messages)].includes(askedBy(request));
}

// The admin's site and the other pages share styles and art with the game, and must get the server's.
async function isForGame({request, clientId}) {
  if (request.mode === 'navigate') return isGame(request.url);
  const tab = await clients.get(clientId);
  return !tab || isGame(tab.url);
}
