-- What was paid for elsewhere. A row outlives its player, so that no transaction is delivered twice.
CREATE TABLE paid_order (
    transaction text PRIMARY KEY,
    id          bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    player_id   uuid REFERENCES player ON DELETE SET NULL,
    -- Of the transaction and the id that the order named. It tells a repeat from another player's order once the player is deleted.
    player_hash text,
    status      text NOT NULL CHECK (status IN ('AWAITED', 'REFUSED', 'DELIVERED', 'CANCELLED')),
    -- Null while only its refund has come.
    item        text,
    ordered_at  timestamptz,
    refunded_at timestamptz,
    delivered   json NOT NULL DEFAULT '{}',
    -- Why the player has got nothing for their money.
    failure     text CHECK (failure IN ('NO_SUCH_PLAYER', 'NO_SUCH_ITEM', 'OF_NO_USE')),
    -- What a refund could not take back.
    shortfall   json NOT NULL DEFAULT '{}',
    -- Whether a client has told the player what became of it.
    seen        boolean NOT NULL DEFAULT false,
    -- Whether the dashboard counts it as sold: it is delivered, not to the staff, and not refunded.
    counted     boolean NOT NULL DEFAULT false,
    CHECK ((item IS NULL) = (ordered_at IS NULL) AND coalesce(ordered_at, refunded_at) IS NOT NULL)
);
CREATE INDEX ON paid_order (player_id, id);
CREATE INDEX ON paid_order (id) WHERE failure IS NOT NULL AND refunded_at IS NULL;

-- A refund takes the piece off the day on which it was sold.
CREATE FUNCTION count_order() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO figure_change (figure, day, subject, amount)
    SELECT 'sold', utc_day(NEW.ordered_at), NEW.item, CASE WHEN NEW.counted THEN 1 ELSE -1 END
    WHERE NEW.counted <> coalesce(OLD.counted, false);
    RETURN NULL;
END $$;
CREATE TRIGGER count AFTER INSERT OR UPDATE OF counted ON paid_order FOR EACH ROW EXECUTE FUNCTION count_order();

-- A player's latest checkout for an item. It stays after the first order, since a second payment may be on its way.
CREATE TABLE checkout (
    player_id uuid        NOT NULL REFERENCES player ON DELETE CASCADE,
    item      text        NOT NULL,
    -- What the player saw, and gets whatever becomes of the item.
    contents  json        NOT NULL,
    begun_at  timestamptz NOT NULL,
    -- Whether no order has come since.
    awaited   boolean     NOT NULL DEFAULT true,
    PRIMARY KEY (player_id, item)
);
