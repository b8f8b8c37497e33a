-- Stores finished matches of eight rounds and 440 moves each, modelled on the first match and its first round.
WITH matches AS (
    INSERT INTO games_match
    SELECT copy.*
    FROM (SELECT nextval('games_match_id_seq') AS id FROM generate_series(1, %(count)s)) new,
        games_match model,
        jsonb_populate_record(
            model, jsonb_build_object('id', new.id, 'code', 'A' || new.id, 'phase', 'finished', 'due_at', null)
        ) copy
    WHERE model.id = 1
    RETURNING id
), secrets AS (
    INSERT INTO games_matchsecret (match_id, secret, salt)
    SELECT matches.id, secret, salt FROM matches, games_matchsecret model WHERE model.match_id = 1
), seats AS (
    INSERT INTO games_seat
    SELECT copy.*
    FROM (SELECT model, matches.id AS match_id, nextval('games_seat_id_seq') AS id
          FROM matches, games_seat model WHERE model.match_id = 1) new,
        jsonb_populate_record(
            new.model, jsonb_build_object('id', new.id, 'match_id', new.match_id, 'ended_at', now())
        ) copy
)
INSERT INTO games_round (match_id, number, seed, hands, penalties, folded_moves)
SELECT matches.id, n, seed, hands, '[0, 9, 12, 31]', rtrim(repeat('7D 0p 900 ', 55))
FROM matches, generate_series(1, 8) n, games_round model
WHERE model.id = 1;
