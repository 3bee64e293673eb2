/** @import {Api, CallOptions, Client, ClientOptions, RetryLimits, SignedIn} from '../types/index.js' */
/** @import {Route} from './routes.js' */
import {rulesVersion} from './gemfall-rules.js';
import {send} from './http.js';
import {routes} from './routes.js';
import {Session} from './session.js';

/** @type {RetryLimits} */
const DEFAULT_LIMITS = {timeout: 10_000, attempts: 5, backoff: 250, patience: 60_000};

/** The writes that are safe to send again without a key. A guest whose token is lost has nothing to lose yet. */
const REPEATABLE = new Set([
  routes.becomeGuest, routes.signIn, routes.sendInputs, routes.claimDailyReward, routes.claimMessage, routes.buildTask,
  routes.joinRoom, routes.shareGame, routes.stopSharing, routes.setFace, routes.setRanked, routes.switchSet,
]);

const SIGNING_OUT = new Set([routes.signOut, routes.deleteAccount]);

/** @param {ClientOptions} options @returns {Client} */
export function createClient({server, storage, language, retries, fetch = (url, request) => globalThis.fetch(url, request)}) {
  if (!/^https?:\/\/[^/?#]+[^?#]*$/.test(server)) {
    throw new TypeError(`server must be an address such as https://play.example.com, but is ${server}.`);
  }
  if (!storage) {
    throw new TypeError('storage must say where the token is kept: localStorage, AsyncStorage or memoryStorage().');
  }
  const limits = limitsOf(retries);
  const base = server.replace(/\/+$/, '');
  // A token is sent only to the server that gave it. Secure stores take no other characters in a key.
  const tokenKey = `gemfall.token.${base.replace(/[^a-z0-9.-]/gi, character => `_${character.charCodeAt(0)}_`)}`;

  /** @param {Route} route @param {Record<string, unknown>} args @param {CallOptions} options */
  async function call(route, args = {}, {signal, idempotencyKey} = {}) {
    const token = await storage.getItem(tokenKey);
    const keyed = route.headers.includes('Idempotency-Key');
    const body = JSON.stringify(args.body);
    const headers = {
      ...(token && {Authorization: `Bearer ${token}`}),
      ...(language && {'Accept-Language': language}),
      ...(body && {'Content-Type': 'application/json'}),
      ...(keyed && {'Idempotency-Key': idempotencyKey ?? newKey()}),
    };
    const repeatable = route.method === 'GET' || keyed || REPEATABLE.has(route);
    const url = base + pathOf(route, args);
    const answer = await send({url, method: route.method, headers, body, repeatable, signal}, limits, fetch);
    if (route.answer === 'SignedIn') {
      await storage.setItem(tokenKey, /** @type {SignedIn} */ (answer).token);
    } else if (SIGNING_OUT.has(route)) {
      await storage.removeItem(tokenKey);
    }
    return answer;
  }

  const calls = Object.entries(routes).map(([name, route]) => [name, call.bind(null, route)]);
  /** @type {Api} */
  const api = Object.fromEntries(calls);

  /** Shared by calls that overlap, which would otherwise make a guest each. @type {Promise<unknown> | null} */
  let findingToken = null;

  async function findToken() {
    try {
      return (await storage.getItem(tokenKey)) || (await api.becomeGuest());
    } finally {
      findingToken = null;
    }
  }

  return {
    api,
    async connect() {
      await (findingToken ??= Promise.resolve().then(findToken));
      return api.showMe();
    },
    async nextPage(page, options) {
      if (!page.next) {
        return null;
      }
      // Only the path is taken, since the token must go to no other host.
      const path = `/api/v1/${page.next.replace(/^.*?\/api\/v1\//, '')}`;
      return /** @type {typeof page} */ (await call({method: 'GET', path, query: [], headers: [], answer: ''}, {}, options));
    },
    startGame: async (game, options) => new Session(api, await api.startGame({body: {...game, rulesVersion}}, options)),
    resumeGame: async (id, options) => new Session(api, await api.showGame({id}, options)),
  };
}

/** @param {Partial<RetryLimits>} chosen @returns {RetryLimits} */
function limitsOf(chosen = {}) {
  const limits = {...DEFAULT_LIMITS, ...chosen};
  for (const [name, value] of Object.entries(limits)) {
    if (!(value >= 0 && value < 2 ** 31)) {
      throw new TypeError(`retries.${name} must be a number from 0 to 2147483647, but is ${value}.`);
    }
  }
  return limits;
}

/** @param {Route} route @param {Record<string, unknown>} args */
function pathOf(route, args) {
  const path = route.path.replace(/\{(\w+)\}/g, (_, name) => {
    const value = String(args[name] ?? '');
    // A URL drops such a segment, and the request would go to another route.
    if (/^\.{0,2}$/.test(value)) {
      throw new TypeError(`${route.path} needs its ${name}, but got "${value}".`);
    }
    return encodeURIComponent(value);
  });
  const query = route.query
    .filter(name => args[name] !== undefined && args[name] !== null)
    .map(name => `${name}=${encodeURIComponent(String(args[name]))}`);
  return query.length ? `${path}?${query.join('&')}` : path;
}

/** A key is no secret, and need only differ from the same player's others. React Native has no `crypto`. */
function newKey() {
  return [Date.now(), Math.random(), Math.random()].map(part => part.toString(36)).join('-');
}
