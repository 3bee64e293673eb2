# What the routes' Java signatures cannot say. ApiDescription merges it into the OpenAPI document.
document:
  openapi: 3.1.0
  info:
    title: Gemfall
    version: "1"
    license: {name: Apache-2.0, url: "https://www.apache.org/licenses/LICENSE-2.0"}
    description: |
      A game is a level, a seed from the server and a list of inputs. Every answer to an input carries the state and the
      events, so a client of the match board only draws. Ignore fields and events that you do not know.

      Errors are RFC 9457 problems; the schema `Problem` lists every `code`. A page's `next` is the URL of the next, or null.
  # From /v3/api-docs, so that it holds under a sub-path.
  servers: [{url: ..}]
  security: [{token: []}]
  tags:
    - {name: Auth, description: Getting a token}
    - {name: Levels, description: What there is to play}
    - {name: Games, description: Playing}
    - {name: Together, description: "Co-op, watching and replays"}
    - {name: Garden, description: What stars build}
    - {name: Shop, description: What is for sale}
    - {name: Wallet, description: "Coins, lives and the daily reward"}
    - {name: Events, description: "Quests, cups, sales, the inbox and codes"}
    - {name: Leaderboards, description: Who has the best scores}
    - {name: Account, description: "The player's name, devices and data"}
    - {name: Pages, description: "Privacy, imprint and support"}
    - {name: Admin, description: "For the staff and their scripts, by role"}
  components:
    securitySchemes:
      token: {type: http, scheme: bearer}
    schemas:
      Problem:
        type: object
        required: [status, code, detail]
        properties:
          status: {type: integer}
          code: {type: string}
          title: {type: string}
          detail: {type: string, description: "The cause, in English"}
          instance: {type: string}
          faults: {type: array, items: {$ref: "#/components/schemas/Fault"}}
          line: {type: integer}
          column: {type: integer}
          index: {type: integer, description: Of the refused input in its batch}
          sequence: {type: integer}
          state: {$ref: "#/components/schemas/State"}
          price: {type: integer}
          missing: {type: integer, format: int64}
          nextLifeIn: {type: integer, format: int64}
          rulesVersion: {type: integer}
          player: {type: string, description: The id of the player who is banned}
          reason: {type: string, description: Of a ban}
          until: {type: string, format: date-time, description: The end of a ban}
          token: {type: string, description: "When a banned player signs in. It serves to export and delete their data"}
          limit: {type: string, description: "Which of support's daily limits"}
          left: {type: integer, format: int64}
          experiment: {type: integer, format: int64}
          choice: {$ref: "#/components/schemas/AccountChoice"}
          rule: {type: string, description: "Why a name is not allowed: `word`, `reserved`, `address` or `removed`"}
          retryAfter: {type: integer, description: Seconds after which the same request may succeed}
        examples:
          - {status: 422, code: not_enough_coins, detail: "This costs 2000 coins, which is 1800 more than you have.", missing: 1800}

      AccountChoice:
        type: object
        description: Two accounts to choose from, at `/auth/choice`.
        required: [ticket, current, other, mayKeepCurrent, keepingDeletesOther]
        properties:
          ticket: {type: string}
          current: {$ref: "#/components/schemas/AccountSummary"}
          other: {$ref: "#/components/schemas/AccountSummary"}
          mayKeepCurrent: {type: boolean, description: Whether the way to sign in can be moved to the current account}
          whyNotCurrent:
            type: [string, "null"]
            description: "If it cannot: `other_is_protected`, `other_has_paid`, `not_confirmed` or `login_not_fresh`"
          keepingDeletesOther: {type: boolean, description: "Whether moving it deletes the other account, which has no other way in"}
        examples:
          - ticket: 3q2-7wEjRWeJq83vASNFZw
            current: {name: Guest 4711, face: 3, guest: true, createdAt: "2026-12-25T09:30:00Z", level: 14, coins: 2100}
            other: {name: Rose, face: 7, guest: false, createdAt: "2026-10-01T18:00:00Z", level: 52, coins: 900}
            mayKeepCurrent: true
            keepingDeletesOther: false

      AccountSummary:
        type: object
        required: [name, face, guest, createdAt, level, coins]
        properties:
          name: {type: string}
          face: {type: integer}
          guest: {type: boolean}
          createdAt: {type: string, format: date-time}
          level: {type: integer, description: The number of the board's level that they are at}
          coins: {type: integer, format: int64}
        examples:
          - {name: Rose, face: 7, guest: false, createdAt: "2026-10-01T18:00:00Z", level: 52, coins: 900}

      Input:
        type: object
        description: The examples show every type with its fields.
        required: [type]
        properties:
          type:
            type: string
            description: |
              On the board `swap`, `tap`, `booster`, `bonus` and `wait`, and in practice `shuffle`, `restart` and `rewind`. In the
              pool `grab`, `drag`, `release`, `hurry`, `wait` and `booster`. In a ranked game of either, `unrank`.
          tick: {type: integer, description: "The play clock in 60ths of a second, which timed levels and the pool require"}
          from: {type: array, items: {type: integer}, description: "[column, row]"}
          to: {type: array, items: {type: integer}, description: "[column, row], or for a drag [x, z] in thousandths"}
          at: {type: array, items: {type: integer}, description: "[column, row]"}
          bonus: {type: string, description: "A starting bonus: `rocket`, `bomb` or `multicolor`"}
          free: {type: boolean, description: "Whether the run of wins gives the starting bonus"}
          booster: {type: string, description: "`hammer`, `vacuum`, `roller`, `dice` or `extra`"}
          expectedPrice: {type: integer, description: "Buys `extra` if there is none in stock"}
          object: {type: integer}
          draw: {type: integer, description: "The chance of a ranked move, which the server adds. Do not send one"}
          discardDraw: {type: boolean, description: "With `unrank`, plays the input before it again without its draw"}
        examples:
          - {type: swap, from: [2, 3], to: [3, 3]}
          - {type: tap, at: [2, 3]}
          - {type: bonus, bonus: rocket}
          - {type: booster, booster: hammer, at: [2, 3]}
          - {type: booster, booster: extra, expectedPrice: 300}
          - {type: wait, tick: 600}
          - {type: unrank}
          - {type: shuffle}
          - {type: restart}
          - {type: rewind}
          - {type: grab, object: 7, tick: 610}
          - {type: drag, to: [-1200, 400], tick: 614}
          - {type: release, tick: 630}
          - {type: hurry, tick: 640}

      State:
        type: object
        description: A board has the fields from `tiles` to `clock`, and a pool those from `objects` on.
        required: [status, stars, hash]
        properties:
          status: {type: string, enum: [playing, won, lost, ended]}
          stars: {type: integer}
          hash: {type: string, description: Opaque}
          tiles: {type: array, items: {type: string}, description: "A row each, of tile words between spaces"}
          score: {type: integer}
          swaps: {type: integer}
          movesLeft: {type: integer, description: -1 with no limit}
          chain: {type: integer}
          cleared: {type: object, additionalProperties: {type: integer}, description: By gem number or goal word}
          goals: {type: array, items: {$ref: "#/components/schemas/GoalLeft"}}
          clock: {$ref: "#/components/schemas/PlayClock"}
          objects: {type: array, items: {$ref: "#/components/schemas/PoolObject"}}
          held: {type: integer}
          floor: {type: array, items: {type: integer}, description: Half its width and half its depth}
          toDrop: {type: integer}
          speedFactor: {type: number}
          gold: {type: integer, description: At a win it includes the time bonus}
          timeBonus: {type: integer}
          tick: {type: integer}
          deadline: {type: integer}
        examples:
          - tiles: ["0 1 2", "3 box:2 0+grass", "1 1 bomb"]
            score: 60
            swaps: 1
            movesLeft: 19
            chain: 2
            cleared: {"0": 6}
            goals: [{what: "0", left: 9}]
            stars: 0
            status: playing
            hash: 5d1f0c2ab39e7740
          - objects: [{id: 1, set: fruits, tier: 0, position: [-1200, 360, 400], radius: 360}]
            floor: [3200, 3800]
            toDrop: 11
            speedFactor: 1
            gold: 0
            timeBonus: 0
            tick: 90
            deadline: 3600
            stars: 0
            status: playing
            hash: 9be04417c2a85f03
      GoalLeft:
        type: object
        required: [what, left]
        properties:
          what: {type: string, description: "A gem number, a goal word or `score`"}
          left: {type: integer}
      PlayClock:
        type: object
        description: Of a timed board.
        required: [tick, readyAt, deadline]
        properties:
          tick: {type: integer}
          readyAt: {type: integer, description: The earliest tick of the next move}
          deadline: {type: integer}
      PoolObject:
        type: object
        required: [id, set, tier, position, radius]
        properties:
          id: {type: integer}
          set: {type: string}
          tier: {type: integer}
          position: {type: array, items: {type: integer}, description: "[x, y, z] in thousandths, y up"}
          radius: {type: integer}

      Event:
        type: object
        description: |
          Applied in order to the board before an input, its events give the board after it. The examples show every
          type with its fields.

          | Type | Meaning |
          |---|---|
          | `swap` | Two pieces change places |
          | `tap` | A bonus is tapped |
          | `step` | A step of the chain begins |
          | `match` | The changes that follow are this match's; `bonusAt` only if it makes one |
          | `blast` | The changes that follow are this blast's: of a bonus, a combination, a booster or a `flyer-strike` |
          | `flight` | A flyer goes to the next blast, perhaps with a `cargo` |
          | `grant` | More moves or seconds |
          | `finale` | The game is won, and the rest is for score |
          | `change` | A thing came, went (`_`) or changed, on the layer `piece`, `label`, `hold`, `cover`, `floor` or `mail` |
          | `count` | One more for `cleared` |
          | `score` | Points |
          | `fall` | Lift all of its drops, then set all down |
          | `start`, `shuffle`, `deal`, `restart`, `rewind` | The whole board is replaced |
          | `rest` | The board is still |
          | `drop` | An object comes into the pool |
          | `merge` | The thrown and the hit twin become one; without `into`, they vanish |
          | `bounce` | Twins have met too slowly |
          | `finish` | The pool's game is over |
        required: [type]
        properties:
          type: {type: string}
          from: {type: array, items: {type: integer}}
          to: {type: array, items: {type: integer}}
          at: {type: array, items: {type: integer}}
          chain: {type: integer}
          gem: {type: string}
          cells: {type: array, items: {type: array, items: {type: integer}}}
          bonusAt: {type: array, items: {type: integer}}
          by: {type: string}
          cargo: {type: string}
          amount: {type: integer}
          rockets: {type: integer}
          layer: {type: string}
          was: {type: string}
          now: {type: string}
          what: {type: string}
          points: {type: integer}
          drops: {type: array, items: {$ref: "#/components/schemas/Drop"}}
          tiles: {type: array, items: {type: string}}
          status: {type: string}
          tick: {type: integer}
          object: {type: integer}
          objects: {type: array, items: {type: integer}}
          set: {type: string}
          tier: {type: integer}
          into: {type: integer}
          position: {type: array, items: {type: integer}}
          gold: {type: integer}
          timeBonus: {type: integer}
        examples:
          - {type: swap, from: [2, 3], to: [3, 3]}
          - {type: tap, at: [2, 3]}
          - {type: step, chain: 1}
          - {type: match, gem: "0", cells: [[0, 3], [1, 3], [2, 3], [3, 3]], bonusAt: [2, 3]}
          - {type: blast, by: hammer, at: [2, 3], cells: [[2, 3]]}
          - {type: flight, from: [2, 3], to: [5, 0], cargo: bomb}
          - {type: grant, at: [2, 3], amount: 5}
          - {type: finale, rockets: 4}
          - {type: change, at: [2, 3], layer: piece, was: "box:2", now: box}
          - {type: count, at: [2, 3], what: box}
          - {type: score, points: 30}
          - {type: fall, drops: [{piece: "4", from: [2, 2], to: [2, 3], beat: 0, path: [[2, 3]]}]}
          - {type: start, tiles: ["0 1 2", "3 4 0", "1 1 2"]}
          - {type: shuffle, tiles: ["0 1 2", "3 4 0", "1 1 2"]}
          - {type: deal, tiles: ["0 1 2", "3 4 0", "1 1 2"]}
          - {type: restart, tiles: ["0 1 2", "3 4 0", "1 1 2"]}
          - {type: rewind, tiles: ["0 1 2", "3 4 0", "1 1 2"]}
          - {type: rest, chain: 1, status: playing}
          - {type: drop, tick: 300, object: 2, set: fruits, tier: 0, position: [800, 3200, -150]}
          - {type: merge, tick: 420, objects: [1, 2], tier: 0, into: 3, position: [800, 360, -150], gold: 5}
          - {type: bounce, tick: 400, objects: [1, 2], position: [800, 360, -150]}
          - {type: finish, tick: 1500, status: won, timeBonus: 175}
      Drop:
        type: object
        description: One piece's part in a fall. A new piece has no `from`.
        required: [piece, to, beat, path]
        properties:
          piece: {type: string}
          label: {type: string}
          from: {type: array, items: {type: integer}}
          to: {type: array, items: {type: integer}}
          beat: {type: integer, description: In which it starts to move}
          path: {type: array, items: {type: array, items: {type: integer}}, description: Its cell after that beat and each later one}

      ContentExport:
        type: object
        description: As docs/admins/export.md describes it
        required: [format, version, levels, settings, art]
        properties:
          format: {type: string}
          version: {type: integer}
          levels: {type: array, items: {type: object, additionalProperties: true}}
          settings: {type: object, additionalProperties: true}
          art: {type: object, additionalProperties: true}
        examples:
          - format: gemfall-content
            version: 1
            levels: [{id: first-sprouts, status: published, published: {moves: 20}, draft: null}]
            settings: {}
            art: {}

      Export:
        type: object
        required: [format, player, staffMeasures, devices, signInMethods, orders, checkouts, balances, ledger, limitedPurchases, messages, quests, cups, experiments, removedNames, unwonLevels, garden, progress, rankings, scores, games]
        properties:
          format: {type: integer}
          player: {type: object, additionalProperties: true}
          staffMeasures: {type: object, description: "The reason and end of a ban, when the staff last reset the password, and whether support has had a way in", additionalProperties: true}
          devices: {type: array, items: {type: object, additionalProperties: true}}
          signInMethods: {type: array, items: {type: object, additionalProperties: true}}
          orders: {type: array, items: {type: object, additionalProperties: true}}
          checkouts: {type: array, items: {type: object, additionalProperties: true}}
          balances: {type: array, items: {type: object, additionalProperties: true}}
          ledger: {type: array, items: {type: object, additionalProperties: true}}
          limitedPurchases: {type: array, items: {type: object, additionalProperties: true}}
          messages: {type: array, items: {type: object, additionalProperties: true}}
          quests: {type: array, items: {type: object, additionalProperties: true}}
          cups: {type: array, items: {type: object, additionalProperties: true}}
          experiments: {type: array, items: {type: object, additionalProperties: true}}
          removedNames: {type: array, items: {type: object, additionalProperties: true}}
          codes: {type: array, description: Not in a file that support exports, items: {type: object, additionalProperties: true}}
          nameReports: {type: array, description: Not in a file that support exports, items: {type: object, additionalProperties: true}}
          unwonLevels: {type: array, items: {type: object, additionalProperties: true}}
          garden: {type: array, items: {type: object, additionalProperties: true}}
          progress: {type: array, items: {type: object, additionalProperties: true}}
          rankings: {type: array, items: {type: object, additionalProperties: true}}
          scores: {type: array, items: {type: object, additionalProperties: true}}
          games: {type: array, items: {type: object, additionalProperties: true}}
        examples:
          - format: 1
            player: {name: Rose, guest: false}
            staffMeasures: {openedBySupport: false}
            devices: [{id: 1, name: Firefox on Linux}]
            signInMethods: []
            orders: []
            checkouts: []
            balances: [{asset: coins, amount: 200}]
            ledger: [{id: 1, asset: coins, amount: 200, reason: welcome}]
            limitedPurchases: []
            messages: []
            quests: []
            cups: []
            experiments: []
            removedNames: []
            nameReports: []
            unwonLevels: []
            garden: []
            progress: []
            rankings: []
            scores: []
            games: []

trees:
  state: {$ref: "#/components/schemas/State"}
  input: {$ref: "#/components/schemas/Input"}
  hint: {oneOf: [{$ref: "#/components/schemas/Input"}, {type: "null"}]}
  inputs: {type: array, items: {$ref: "#/components/schemas/Input"}}
  events: {type: array, items: {$ref: "#/components/schemas/Event"}}
  level:
    type: object
    additionalProperties: true
    description: A level document, as docs/designers/levels.md or docs/designers/pool.md describes it
    examples: [{name: First Sprouts, gems: 0-3, moves: 20, collect: "0:15"}]
  config:
    type: [object, "null"]
    additionalProperties: true
    description: A pool's game config
    examples: [{mergeVelocityThreshold: 7}]
  sets:
    type: [array, "null"]
    items: {type: object, additionalProperties: true}
    description: A pool's object sets
    examples: [[{type: fruits, levels: [object-blueberry, object-strawberry]}]]

descriptions:
  Idempotency-Key: >-
    Up to 200 characters of your choosing, new for each thing that the player means to do. Repeating a key returns the
    first answer and does nothing more; a refusal leaves it unused.
  If-Match: The `ETag` that you read, so that you overwrite nobody's change, or `*` to overwrite whatever is there
  AdminLevel.faults: Of the draft if there is one; they keep it from being published
  AdminLevel.number: As players are shown it; null unless it is published
  AdminLevel.published: The document that is played, or last was
  AdminLevel.version: The `ETag`, without its quotes
  AuditEntry.admin: The name that they had then
  PastGame.open: False once it is won, ended or abandoned
  after: As the last page's `next` gives it
  limit: 1 to 200
  Accepted.eventsCut: Whether the events of later inputs were left out, for being too many
  Accepted.sequence: How many inputs the game has now, and so the next batch's `sequence`
  Confirmation.password: A guest has none, and sends `{}`
  DailyChallenge.attempted: Whether the player has started today's ranked attempt
  DailyReward.day: Today's place in `days`, from 1
  DailyReward.days: What each day gives, by asset
  Device.current: Whether this request came from it
  Device.usedAt: Right to within a day
  GameView.open: False once it is won, ended or abandoned. A lost game is open, since `extra` can reopen it
  GameView.sequence: How many inputs it has, and so the next batch's `sequence`
  GameView.terms: Null once the game is no longer open
  Offer.endsIn: The seconds to `until`, by the server's clock
  PlayerEvent.endsIn: The seconds to `until`, by the server's clock
  PlayerEvent.repeat: "`daily` or `weekly`; null unless another round follows"
  Granted.coins: What the player has now
  InputBatch.events: False leaves the events out, for an app that runs the rules itself
  InputBatch.sequence: >-
    How many inputs came before these. Those that the server has already are skipped, and their events not repeated, so
    after a retry draw the board from `state`.
  LedgerEntry.amount: Negative if it was spent
  LedgerEntry.asset: "`coins`, `lives`, `unlimitedLives` (in minutes), a booster, or `set:TYPE`"
  LedgerEntry.reason: >-
    `welcome`, `win`, `endless`, `challenge`, `daily_reward`, `purchase`, `booster`, `booster_returned`, `extra`, `stake`,
    `stake_returned`, `time` (lives that came back), `quest`, `cup`, `chest`, `gift`, `code`, `unlimited_lives` (minutes that began to run), or `grant: ` and an admin's words. More may come.
  LevelSummary.bestPayout: What the level has paid the player, and will not pay again
  LevelSummary.mode: "`match` or `pool`"
  LevelSummary.number: Its place among the levels of its mode, as players are shown it
  LevelSummary.pays: The coins that a win with one, two and three stars would pay now, before those collected in play
  LevelSummary.position: Its place among all levels
  LevelSummary.stars: The player's best; 0 until they have won it
  Offer.contents: What one gives, by asset; empty for a refill, which gives the lives that are missing
  Offer.set: Null unless it is an object set
  Offer.sprite: A name in `/skin/skin.json`
  OpenGame.begun: Whether it has an input other than starting bonuses. Until then, leaving it costs nothing
  OpenGame.streak: The run of wins that is at stake in it
  LevelSummary.difficultyPay: How many of the coins that three stars would pay now are for the level being hard
  OpenGame.unaided: Whether it is the ranked attempt at a daily challenge
  LevelSummary.startingBonuses: Whether the level takes them
  GameView.streak: The run of wins that is at stake in the game, or will be from its first move
  GameView.freeBonuses: The starting bonuses that it takes with `free`, until its first move
  Profile.face: From 1 to 12, for the sprite `face-N`
  Profile.livesEnabled: False if the operator has switched lives off; then hide them
  Profile.nextLifeIn: In seconds; null while the player has all their lives
  Profile.ranked: False if the player has opted out of the leaderboards
  Profile.stars: In both games together, also those spent in the garden
  Profile.spareStars: Those not yet spent in the garden
  Profile.streak: Board levels won in a row at the first try. It is 0 while it is at stake in a game
  Profile.freeBonuses: The starting bonuses that the run of wins gives for nothing
  Receipt.coins: What the player has left
  Receipt.received: By asset
  Reward.coins: What the game has paid; 0 unless it is won
  SetOffer.on: Whether it drops in the player's next pool game
  SetOffer.pictures: A sprite for each tier
  SignedIn.recoveryCode: Only after registering or recovering. It is never shown again, so have the player keep it
  SignedIn.token: "Send it as `Authorization: Bearer`. It expires after a year without use"
  Standing.cursor: The `after` of the page that follows this entry
  Standing.rank: One more than the number of players with a higher score
  Standing.replay: For `/replays/{id}`; null overall, and for a challenge until its day ends
  Terms.extraPrice: The `expectedPrice` of `extra`, for a player who has none in stock
  Terms.most: The most that a win can pay, in endless play and for a repeated challenge; else null
  Terms.paidBefore: The player's best payout on this level, which is taken off what a win is worth
  Terms.unaided: Whether boosters and hints are refused

examples:
  Accepted.sequence: 1
  Reward.coins: 0
  Reward.stars: 0
  eventsCut: false
  at: "2026-12-25T09:30:00Z"
  from: "2026-12-25T00:00:00Z"
  until: "2026-12-28T00:00:00Z"
  now: "2026-12-25T09:30:00Z"
  sentAt: "2026-12-25T09:30:00Z"
  publishAt: "2026-12-25T09:30:00Z"
  endsIn: 52200
  lastGame: a game's id
  draws: [1804289383]
  chapter: Garden
  link: 5f0c9a1e7b3d48c2a6e40d917c58b3fa
  room: c41d07be92a35f68d1b0e7a4983c26f5
  game: 0b9f6c52-3d1e-4a78-9c04-7e5a1f28d6b3
  seat: 0
  face: 7
  begun: true
  difficultyPay: 0
  streak: 2
  spareStars: 2
  freeBonuses: [rocket, bomb]
  startingBonuses: true
  difficulty: hard
  task: garden-flowerbed
  freeSeats: 3
  GeneratedLevel.winRate: 0.61
  Device.id: 87
  Device.name: Firefox on Linux
  Grant.reason: for the outage
  LedgerEntry.id: 87
  LevelDetail.name: First Sprouts
  LevelSummary.name: First Sprouts
  Offer.id: hammer
  Offer.name: Hammer
  AuditEntry.admin: admin
  AuditEntry.id: 87
  Backup.name: gemfall-2026-12-25T09-30-00.000Z-manual.sql.gz
  Backup.ageSeconds: 3600
  Backup.bytes: 182044
  Ban.reason: Scripted play
  PastRevision.id: 62
  action: level.publish
  adminId: a player's id
  before: morning-dew
  revision: 62
  startedAt: "2026-12-25T09:30:00Z"
  subject: first-sprouts
  version: 9f2c41d7
  amount: -150
  asset: coins
  bestPayout: 40
  bestScore: 1240
  boosters: {hammer: 3, vacuum: 3, roller: 3, dice: 3, extra: 3, rocket: 1, bomb: 0, multicolor: 0}
  coins: 250
  coinsLeftToday: 4000
  contents: {hammer: 1}
  createdAt: "2026-12-25T09:30:00Z"
  cursor: 1240-87
  date: "2026-12-25"
  yesterday: "2026-12-24"
  day: 3
  expectedPrice: 150
  extraPrice: 300
  id: first-sprouts
  item: hammer
  kind: listed
  level: first-sprouts
  levelId: first-sprouts
  lives: 4
  message: must not be blank.
  mode: match
  most: 4000
  mostLives: 5
  name: Rose
  newPassword: another long password
  next: http://localhost:8080/api/v1/levels?after=100
  nextLifeIn: 1740
  number: 1
  paid: 150
  paidBefore: 40
  password: a long password
  path: level
  Granted.player: a player's id
  TakenBack.player: a player's id
  position: 1
  price: 150
  quantity: 1
  rank: 12
  reason: purchase
  received: {hammer: 1}
  recoveryCode: 7K3QW-M9X2B-T4HNP-D8RZ5
  replay: a game's id
  rulesVersion: 1
  score: 1240
  seed: 20261
  sequence: 0
  sprite: hammer
  stars: 2
  status: playing
  token: an-opaque-secret
  type: vegetables
  usedAt: "2026-12-25T09:30:00Z"
  seenAt: "2026-12-25T09:30:00Z"
  bannedUntil: "2026-12-25T09:30:00Z"
  username: Rose
