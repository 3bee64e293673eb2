// Gemfall's rules for apps. It needs core.js beside it, and no DOM. docs/apps/getting-started.md describes it.
import * as core from './core.js';

export const rulesVersion = core.rulesVersion();

/** Takes a game as `POST /games` or `GET /games/{id}` answers it. */
export function openGame(saved) {
  const game = core.create();
  unwrap(game.open(JSON.stringify(saved)));
  return {
    state: () => unwrap(game.state()),
    play: input => unwrap(game.play(JSON.stringify(input ?? null))),
    advanceTo: tick => unwrap(game.advanceTo(tick | 0)),
    hint: () => unwrap(game.hint()),
  };
}

function unwrap(text) {
  const answer = JSON.parse(text);
  return answer.code ? refuse(answer.code, answer.detail) : answer.value ?? null;
}

function refuse(code, detail) {
  throw Object.assign(new Error(detail), {code});
}
