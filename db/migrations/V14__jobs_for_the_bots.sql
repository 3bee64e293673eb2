-- The ratings' queue also makes levels to order and rates whole lists. Such a job has many results, and can be cancelled.
CREATE TABLE rating_job_result (
    job_id   uuid    NOT NULL REFERENCES rating_job ON DELETE CASCADE,
    -- From 0.
    place    integer NOT NULL,
    -- JSON.
    document text    NOT NULL,
    PRIMARY KEY (job_id, place)
);

INSERT INTO rating_job_result SELECT id, 0, rating FROM rating_job WHERE rating IS NOT NULL;

ALTER TABLE rating_job RENAME played TO done;
ALTER TABLE rating_job RENAME games TO total;
ALTER TABLE rating_job
    DROP rating,
    DROP CONSTRAINT rating_job_status_check,
    ADD CHECK (status IN ('queued', 'running', 'done', 'failed', 'cancelled')),
    ADD kind    text NOT NULL DEFAULT 'RATING',
    -- Of a job that is not started twice: the hash of what was asked for.
    ADD subject text,
    -- Why it has failed, in words for an admin.
    ADD reason  text;

CREATE INDEX ON rating (created_at);
