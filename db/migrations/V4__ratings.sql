-- The fullest rating of each level by each bot. The bots can make any of these again.
CREATE TABLE rating (
    -- Of all that decides how the level plays.
    level_hash text        NOT NULL,
    bot        text        NOT NULL,
    games      integer     NOT NULL,
    -- Whether any of the three bots won, in this rating or in one that it replaced.
    won        boolean     NOT NULL,
    -- JSON.
    document   text        NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (level_hash, bot)
);

-- A rating that somebody asks after, perhaps on another node than the one that plays it.
CREATE TABLE rating_job (
    id      uuid PRIMARY KEY,
    status  text        NOT NULL CHECK (status IN ('queued', 'running', 'done', 'failed')),
    played  integer     NOT NULL,
    games   integer     NOT NULL,
    -- JSON.
    rating  text CHECK ((rating IS NOT NULL) = (status = 'done')),
    -- When its node last wrote, which it keeps doing until the job is over.
    seen_at timestamptz NOT NULL
);
