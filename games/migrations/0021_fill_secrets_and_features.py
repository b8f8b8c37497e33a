from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0020_tables_for_secrets_and_features")]

    operations = [
        migrations.RunSQL(
            [
                """INSERT INTO games_matchsecret (match_id, secret, salt)
                SELECT games_match.id, secret, salt FROM games_match JOIN games_secret ON games_secret.id = secrets_id""",
                """INSERT INTO games_daysecret (day_id, secret, salt, par_moves)
                SELECT date, secret, salt, par_moves FROM games_day JOIN games_secret ON games_secret.id = secrets_id""",
                "INSERT INTO games_dailymatch (match_id, day) SELECT id, day FROM games_match WHERE day IS NOT NULL",
                "INSERT INTO games_patientplayer (player_id) SELECT id FROM accounts_user WHERE waits_for_people",
                "INSERT INTO games_declinedlesson (player_id) SELECT id FROM accounts_user WHERE declined_lesson",
                """UPDATE games_match SET (source_id, taken_from_round) =
                    (SELECT match_id, number FROM games_round WHERE games_round.id = games_match.taken_from_id)
                WHERE taken_from_id IS NOT NULL""",
                "UPDATE games_review SET number = (SELECT number FROM games_round WHERE games_round.id = round_id)",
                """UPDATE games_drill SET (match_id, round) = (
                    SELECT games_round.match_id, games_round.number
                    FROM games_review JOIN games_round ON games_round.id = games_review.round_id
                    WHERE games_review.id = games_drill.review_id
                ) WHERE review_id IS NOT NULL""",
            ]
        )
    ]
