-- A registered player may have no password, if they have another way to sign in.
ALTER TABLE player DROP CONSTRAINT player_check, ADD CHECK (name_key IS NOT NULL OR password_hash IS NULL);

-- When the player last showed a passkey, or logged in at a provider, on this device. A new password clears it.
ALTER TABLE token ADD proved_at timestamptz;

-- When the staff last reset the password.
ALTER TABLE player ADD reset_at timestamptz;

-- The key by which any node recognises the challenges and user handles that this server has made for passkeys.
ALTER TABLE site ADD passkey_secret uuid NOT NULL DEFAULT gen_random_uuid();

CREATE TABLE sign_in_method (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id  uuid        NOT NULL REFERENCES player ON DELETE CASCADE,
    -- 'passkey:' and the passkey's host, or the issuer of an OpenID provider.
    provider   text        NOT NULL,
    -- The passkey's id, or the provider's for the person.
    subject    text        NOT NULL,
    label      text        NOT NULL,
    created_at timestamptz NOT NULL,
    used_at    timestamptz NOT NULL,
    UNIQUE (provider, subject)
);
CREATE INDEX ON sign_in_method (player_id);

CREATE TABLE passkey (
    method_id   bigint PRIMARY KEY REFERENCES sign_in_method ON DELETE CASCADE,
    -- The id of the user under which the device has filed it, in base 64.
    user_handle text   NOT NULL,
    -- As the authenticator sent it, with the public key, in base 64.
    attestation text   NOT NULL,
    sign_count  bigint NOT NULL
);

-- A sign-in that has begun, so that any node can finish it, once. Also a passkey's challenge that has been used.
CREATE TABLE sign_in_attempt (
    -- SHA-256 of its purpose and its secret.
    hash  text PRIMARY KEY,
    -- JSON.
    state text        NOT NULL,
    until timestamptz NOT NULL
);
