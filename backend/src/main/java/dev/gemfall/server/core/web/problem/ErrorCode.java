package dev.gemfall.server.core.web.problem;

import java.util.Locale;

/** Why a request can be refused, beside the rules' own reasons. The codes are these names in lower case. */
public enum ErrorCode {
    MALFORMED_JSON(400, "The body is not JSON. Has `line` and `column`."),
    INVALID_REQUEST(400, "A field, parameter or header is missing or wrong. Has `faults`."),
    NOT_SIGNED_IN(401, "The token is missing, revoked or expired."),
    WRONG_CREDENTIALS(401, "The name, the password, the recovery code or the link is wrong."),
    SIGN_IN_FAILED(
            401,
            "A passkey or a provider's token is not accepted, or the sign-in took too long, for the reason in `detail`."),
    UNKNOWN_PASSKEY(401, "The passkey was made for this server, and no account has it now. The device may forget it."),
    SIGN_IN_CANCELLED(401, "The player cancelled on the provider's page, or the provider denied them access."),
    WRONG_PASSWORD(403, "The password given to confirm a change is wrong."),
    SIGN_IN_AGAIN(403, "The player has no password, and must first show a passkey or sign in with a provider again."),
    LOGIN_NOT_FRESH(
            403, "The provider does not say that the player has just logged in there, so nothing is confirmed."),
    NOT_REGISTERED(403, "A guest has no name, password or recovery code to change."),
    BUILT_IN_ADMIN(403, "The user `admin` cannot be renamed, deleted, reset or demoted."),
    REPLAY_HIDDEN(403, "The game is of today's challenge."),
    UNAIDED_ONLY(403, "The attempt at a daily challenge that ranks takes no boosters or hints."),
    ADMIN_ONLY(403, "The caller is not of the staff, or their role may not do this."),
    PLAYERS_ONLY(403, "A key works on the admin's routes alone."),
    IS_STAFF(403, "Only an admin may do this to a member of the staff. Support cannot do it to itself either."),
    DAILY_LIMIT(403, "Support has too little left of a daily limit. Has `limit`, and how much is `left`."),
    FOREIGN_ORIGIN(403, "A page of another site sent the request without a bearer token."),
    LEVEL_LOCKED(403, "The level before this one has not been won."),
    BANNED(403, "The player is banned. Has their id as `player`, the `reason`, and `until` if the ban ends."),
    NO_SUCH_LEVEL(404, "There is no such level."),
    NO_SUCH_GAME(404, "There is no such game, or it is another player's."),
    NO_SUCH_LINK(404, "No game is shared by the link, or no longer."),
    NO_SUCH_ITEM(404, "The shop has no such item."),
    NO_SUCH_SET(404, "The player owns no such object set."),
    NO_SUCH_SETTING(404, "There is no such setting."),
    NO_SUCH_PAGE(404, "There is no such page, or no admin has written it."),
    NO_SUCH_TRANSLATION(404, "No translation has been uploaded in this language."),
    NO_SUCH_DEVICE(404, "The player has no such device."),
    NO_SUCH_PLAYER(404, "There is no such player."),
    NO_SUCH_KEY(404, "There is no such key."),
    NO_SUCH_METHOD(404, "The player has no such way to sign in."),
    NO_SUCH_PROVIDER(404, "The operator has named no such OpenID provider."),
    NO_SUCH_ORDER(404, "Neither an order nor a refund has come for this transaction."),
    NO_SUCH_REVISION(404, "The level has no such revision."),
    NO_SUCH_ENTRY(404, "The setting lists nothing with this id."),
    NO_SUCH_SCORE(404, "The game has no score on a leaderboard."),
    NO_SUCH_RATING(404, "There is no such rating."),
    NO_SUCH_GENERATION(404, "There is no such order for levels."),
    NO_SUCH_ASSET(404, "No picture or sound has this name."),
    NO_SUCH_SKIN(404, "There is no such skin."),
    NO_SUCH_EVENT(404, "There is no such event, or for a player, no such cup is running."),
    NO_SUCH_MESSAGE(404, "There is no such message or gift, or it can no longer be claimed."),
    NO_SUCH_CODE(404, "There is no such code."),
    NO_SUCH_RELEASE(404, "The level is not waiting to be published."),
    NO_SUCH_TASK(404, "The garden has no such task or star chest."),
    NO_SUCH_EXPERIMENT(404, "There is no such experiment."),
    NO_SUCH_REPORT(404, "No report of this player's name is waiting."),
    NAME_TAKEN(409, "Another player has the name, in some case or Unicode form, or one that looks like it."),
    EXPERIMENT_RUNNING(
            409, "An experiment is running on the level. Keep one of its revisions first. Has `experiment`."),
    EXPERIMENT_OVER(409, "One of the experiment's revisions has been kept already."),
    ALREADY_REGISTERED(409, "The player is not a guest."),
    OUT_OF_LIVES(409, "The game costs a life. Has `nextLifeIn`, in seconds."),
    LIVES_FULL(409, "There is nothing to refill."),
    RULES_TOO_OLD(409, "The game needs newer rules than the app has. Has the `rulesVersion` that it needs."),
    SEQUENCE_CONFLICT(409, "A gap, or a different input at that sequence. Has the server's `sequence` and `state`."),
    GAME_OVER(409, "A finished game has no hint."),
    ROOM_FULL(409, "All four seats are taken."),
    ROOM_CLOSED(409, "The co-op game is over, or all its players have left."),
    NOT_FOR_COOP(409, "Only a board level without a time limit can be played together."),
    OTHER_RULES_VERSION(409, "The game was started under newer rules than the server has."),
    PRICE_CHANGED(409, "The expected price is not the price. Has `price`."),
    ALREADY_OWNED(409, "An object set is bought once."),
    LIMIT_REACHED(409, "The player may not buy so many more of the item. Has `left`."),
    CODE_ALREADY_USED(409, "Each player can use a code once."),
    CODE_USED_UP(409, "As many players have used the code as may."),
    CODE_EXPIRED(409, "The code's time is over."),
    NOT_RUNNING(409, "The event has not begun, or is over."),
    NOT_ENOUGH_STARS(409, "The task costs more stars than the player has left. Has `missing`."),
    AREA_LOCKED(409, "An earlier area of the garden is not finished."),
    LAST_SET(409, "One object set must stay switched on."),
    LEVEL_EXISTS(409, "Another level has the id."),
    NO_DRAFT(409, "The level has no draft."),
    NOT_PUBLISHED(409, "The level is a draft, or retired."),
    LAST_LEVEL(409, "Each game keeps one published level."),
    DRAFT_IN_THE_WAY(409, "The import would overwrite a draft. Send `replace=true` if it should."),
    SET_GIVEN_AWAY(409, "The import would make an object set free. Send `override=true` if it should."),
    IS_AN_ADMIN(
            409,
            "A member of the staff cannot be banned, and no admin can change their own role or erase themselves here."),
    IS_BANNED(409, "A banned player cannot be given a role."),
    OPENED_BY_SUPPORT(
            409,
            "Support has reset the player's password or made them a link. An admin must reset it before giving a role."),
    OTHER_ACCOUNT(
            409,
            "This way to sign in belongs to another account. Has `choice`, with both accounts for the player to choose from."),
    LAST_METHOD(409, "An account keeps at least one way to sign in."),
    TOO_MANY_METHODS(409, "The account has as many ways to sign in as it may."),
    PASSKEYS_UNAVAILABLE(409, "Passkeys need HTTPS or `localhost`, and a host's name in place of an IP address."),
    PAYMENT_AWAITED(409, "The item can run out, and the order of an earlier checkout has yet to come."),
    SOLD_FOR_MONEY(409, "The item cannot be bought with coins."),
    TRANSACTION_REUSED(409, "The transaction was for another player or item."),
    TOO_MANY_KEYS(409, "As many keys are in use as may be."),
    IN_USE(409, "Something else needs what would be deleted."),
    STORE_FULL(409, "The pictures, sounds and skins together would be over their limit."),
    WRITE_REPEATED(409, "An admin's write has a `Gemfall-Write-Id` that has been used."),
    CHANGED_MEANWHILE(412, "`If-Match` does not name the present version."),
    TOO_LARGE(413, "The body is over the limit."),
    NOT_ENOUGH_COINS(422, "The player cannot pay. Has `missing`, in coins."),
    OUT_OF_BOOSTERS(
            422,
            "The player has none of this booster, or their run of wins does not give it. Has `index`, and for `extra` its `price`."),
    GAME_ABANDONED(422, "The player has given the game up, or its room has closed. Has `index`."),
    BOARD_CHANGED(422, "In co-op, another player's move has changed the input's cells. Has `index`."),
    ONE_MOVE_ONLY(422, "In a ranked game on the board, a batch holds one new input. Has `index`."),
    MADE_UP_DRAW(422, "The input has a `draw` that the server did not give it. Has `index`."),
    NOT_RANKED(422, "`unrank` is for a game that was started as a ranked one, and is still being played. Has `index`."),
    LEFT_ROOM(422, "The player has left the co-op game. Has `index`."),
    CLOCK_AHEAD(422, "The tick is later than the time since the game began. Has `index` and `retryAfter`."),
    TOO_MANY_INPUTS(422, "The game has had all the inputs that it takes, or all that change nothing. Has `index`."),
    TOO_MANY_TICKS(422, "The request needs too much simulation: send it in parts, with `wait`. Has `index`."),
    BAD_LEVEL(422, "A level cannot be used. Has `faults`."),
    BAD_SETTING(422, "A setting, event, code or gift cannot be used. Has `faults`."),
    BAD_FILE(422, "A file cannot be imported. Has `faults`, and `line` if it cannot be read."),
    BAD_ASSET(422, "The upload is not a picture or sound that can be served safely."),
    BAD_SKIN(422, "A skin cannot be used. Has `faults`."),
    BAD_ORDER(422, "An order for levels is wrong, or plainly cannot be met. Has `faults`."),
    IMPOSSIBLE_ORDER(422, "The generator found no level that meets the order, for the reason in `detail`."),
    NO_BOT_WINS(422, "No bot won the level. Publish it with `override` if people can."),
    NAME_NOT_ALLOWED(422, "The name has a word that is not allowed, is reserved, or is a web address. Has `rule`."),
    IDEMPOTENCY_KEY_REUSED(422, "The key was used for a different request."),
    VERSION_REQUIRED(428, "The write needs `If-Match`, with the `ETag` of what it changes."),
    RATE_LIMITED(429, "Too many requests. Has `retryAfter`."),
    GAME_BUSY(429, "Other requests keep changing the game. Has `retryAfter`."),
    RATINGS_BUSY(429, "The queue of ratings is full. Has `retryAfter`."),
    UNAVAILABLE(503, "The database is away, too busy, or out of disk space. Has `retryAfter`."),
    PROVIDER_UNAVAILABLE(503, "The OpenID provider does not answer as it should. Begin the sign-in again later."),
    BACKUP_FAILED(503, "The backup could not be made, for the reason in `detail`, such as a disk that is too full."),
    OVERLOADED(503, "The server has more to do than it can, and did nothing. Has `retryAfter`.");

    private final int status;
    private final String meaning;

    ErrorCode(int status, String meaning) {
        this.status = status;
        this.meaning = meaning;
    }

    public int status() {
        return status;
    }

    public String meaning() {
        return meaning;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
