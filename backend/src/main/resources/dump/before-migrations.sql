-- A backup of Gemfall. Restore it with --gemfall.restore, or with psql --single-transaction.

SET client_encoding = 'UTF8';
SET statement_timeout = 0;
SET client_min_messages = warning;

-- As Flyway makes it.
CREATE TABLE flyway_schema_history (
    installed_rank integer CONSTRAINT flyway_schema_history_pk PRIMARY KEY,
    version        varchar(50),
    description    varchar(200)  NOT NULL,
    type           varchar(20)   NOT NULL,
    script         varchar(1000) NOT NULL,
    checksum       integer,
    installed_by   varchar(100)  NOT NULL,
    installed_on   timestamp     NOT NULL DEFAULT now(),
    execution_time integer       NOT NULL,
    success        boolean       NOT NULL
);
CREATE INDEX flyway_schema_history_s_idx ON flyway_schema_history (success);

