import type {Api, CallOptions, Event, GameView, Input, Problem, Profile, Reward, State} from './api.js';

export * from './api.js';

/** Where the token is kept. `localStorage` and React Native's `AsyncStorage` fit as they are. */
export interface TokenStorage {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

/** The bounds of one call. Times are in milliseconds. */
export interface RetryLimits {
  /** How long one request may take. 10,000 by default. */
  timeout: number;
  /** How many requests may get no answer, or a server's error. 5 by default. */
  attempts: number;
  /** The pause after the first of those, which doubles after each other. 250 by default. */
  backoff: number;
  /** How long all pauses may take together, with those that the server asks for. 60,000 by default. */
  patience: number;
}

export interface ClientOptions {
  /** The address at which the game's own page is, such as `https://play.example.com`. */
  server: string;
  /** A guest's token is the only key to their progress, so an app needs a storage that lasts. */
  storage: TokenStorage;
  /** The language that names come in, such as `de` or `pt-BR`. Without it, the header that the platform sends decides. */
  language?: string;
  retries?: Partial<RetryLimits>;
  /** Replaces the global `fetch`, for example to add a header. */
  fetch?: (url: string, request: RequestInit) => Promise<Response>;
}

export interface Client {
  /** The routes. One that signs in stores its token, and `signOut` and `deleteAccount` remove it. */
  readonly api: Api;
  /** Gives the player whose token is stored, or a new guest if none is. A dead token throws `not_signed_in`. */
  connect(): Promise<Profile>;
  /** The page after this one, or null after the last. */
  nextPage<Page extends {next?: string | null}>(page: Page, options?: CallOptions): Promise<Page | null>;
  startGame(game: {level: string; ranked?: boolean}, options?: CallOptions): Promise<GameSession>;
  /** Goes on with a game as the server has it. The profile's `openGames` have the ids. */
  resumeGame(id: string, options?: CallOptions): Promise<GameSession>;
}

/**
 * One player's game, played here and sent to the server.
 *
 * If the server refuses inputs, as with `sequence_conflict` after a move on another device, the next `play`, `retry` or
 * `sync` replaces the game with the server's and throws that refusal once. Draw `state()` afresh then.
 */
export interface GameSession {
  /** The server's answer when the game was opened or last replaced, with its `id`, `level`, `terms` and `freeBonuses`. */
  readonly view: GameView;
  /** Whether its score can still enter the leaderboard. */
  readonly ranked: boolean;
  /** The input that waits for the server's answer before it is played. No other can be played meanwhile. */
  readonly pending: Input | null;
  /** How many inputs the server has yet to acknowledge. */
  readonly unsent: number;

  state(): State;
  /** A legal input, or null once the game is over. */
  hint(): Input | null;
  /** Runs the pool up to a tick, and tells the server if that ends the game. Call it for each frame. */
  advanceTo(tick: number): Event[];
  /**
   * Plays an input at once, and sends it in the background. A move on a ranked board, a booster and a starting bonus are
   * sent first, and stay `pending` if no answer comes.
   */
  play(input: Input): Promise<Event[]>;
  /** Sends the pending input again, and plays it. */
  retry(): Promise<Event[]>;
  /**
   * Gives up the rank, and plays a ranked board's pending move without its draw, so that the player can go on offline. A
   * `play` or `retry` that still waits for that move then gives no events.
   */
  playOnUnranked(): Event[];
  /** Waits until the server has every input, and gives what the game has paid. */
  sync(): Promise<Reward>;
}

/** A refusal by the server or the rules, or a call that got no answer. */
export class GemfallError extends Error {
  constructor(problem: Problem, more?: {maybeDone?: boolean; idempotencyKey?: string; cause?: unknown});
  /** The API's code, or one of the client's own: `no_answer`, `aborted`, `move_pending`, `nothing_pending`, `in_a_room`. */
  readonly code: string;
  /** The server's whole answer. Its `status` is 0 if the error is not the server's. */
  readonly problem: Problem;
  /** Whether the same call may succeed later. */
  readonly temporary: boolean;
  /** Whether one of the call's requests may have taken effect. */
  readonly maybeDone: boolean;
  /** The key that the call sent. Pass it to a later call, and the two take effect once. */
  readonly idempotencyKey: string | undefined;
}

export function createClient(options: ClientOptions): Client;

/** Forgets the token when the program ends. For scripts and tests. */
export function memoryStorage(): TokenStorage;
