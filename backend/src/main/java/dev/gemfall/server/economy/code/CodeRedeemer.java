package dev.gemfall.server.economy.code;

import dev.gemfall.server.core.time.TimeSpan;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.ContentsDelivery;
import dev.gemfall.server.economy.wallet.Wallet;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Gives a player what a code holds. */
@Service
class CodeRedeemer {
    private final JdbcClient sql;
    private final GiftCodes codes;
    private final Wallet wallet;
    private final ContentsDelivery delivery;
    private final RateLimits limits;
    private final Clock clock;

    CodeRedeemer(
            JdbcClient sql, GiftCodes codes, Wallet wallet, ContentsDelivery delivery, RateLimits limits, Clock clock) {
        this.sql = sql;
        this.codes = codes;
        this.wallet = wallet;
        this.delivery = delivery;
        this.limits = limits;
        this.clock = clock;
    }

    record RedeemedCode(@Schema(example = "SPRING27") String code, Contents contents) {}

    /** {@code network} is the player's address, by which wrong guesses are limited too. */
    @Transactional
    RedeemedCode redeem(UUID player, String network, String typed) {
        wallet.lock(player);
        GiftCode code = guess(player, network, GiftCode.normalize(typed));
        if (hasUsed(player, code)) {
            throw new Problem(ErrorCode.CODE_ALREADY_USED, "You have used this code already.");
        }
        if (!TimeSpan.of(null, code.until()).contains(clock.instant())) {
            throw new Problem(ErrorCode.CODE_EXPIRED, "This code ended at " + code.until() + ".");
        }
        long id = sql.sql("""
                WITH counted AS (UPDATE code SET used = used + 1 WHERE code = ? AND used < most_uses RETURNING id)
                INSERT INTO code_use SELECT id, ? FROM counted RETURNING code_id""")
                .params(code.code(), player)
                .query(Long.class)
                .optional()
                .orElseThrow(
                        () -> new Problem(ErrorCode.CODE_USED_UP, "This code has been used as often as it can be."));
        delivery.give(player, code.contents(), "code", id);
        return new RedeemedCode(code.code(), code.contents());
    }

    /** A code whose time has not come is answered as an unknown one, so that it stays a secret. */
    private GiftCode guess(UUID player, String network, String code) {
        limits.check(RateLimits.Rate.WRONG_CODES_BY_PLAYER, player, 1);
        limits.check(RateLimits.Rate.WRONG_CODES_BY_ADDRESS, network, 1);
        return codes.find(code)
                .filter(found -> TimeSpan.of(found.from(), null).contains(clock.instant()))
                .orElseThrow(() -> {
                    limits.charge(RateLimits.Rate.WRONG_CODES_BY_PLAYER, player, 1);
                    limits.charge(RateLimits.Rate.WRONG_CODES_BY_ADDRESS, network, 1);
                    return GiftCodes.noSuchCode();
                });
    }

    private boolean hasUsed(UUID player, GiftCode code) {
        return sql.sql(
                        "SELECT EXISTS (SELECT FROM code_use JOIN code ON id = code_id WHERE code = ? AND player_id = ?)")
                .params(code.code(), player)
                .query(Boolean.class)
                .single();
    }
}
