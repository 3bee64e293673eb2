-- The seat in which a player saw a room's game lost, before they left it to those who might play on with an extra.
ALTER TABLE participant ADD lost_in_seat integer;
