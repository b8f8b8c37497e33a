"""What an upgrade from a stored release moves to other tables, where no page shows all of it."""

import sqlite3
from contextlib import closing

import psycopg
from django.apps import apps
from django.contrib.auth import get_permission_codename

from harness.release.filling import DEE

MAKE_A_GROUP_OF_STAFF = [
    "INSERT INTO auth_group (id, name) VALUES (1, 'Everything')",
    "INSERT INTO auth_group_permissions (group_id, permission_id) SELECT 1, id FROM auth_permission",
    f"INSERT INTO accounts_user_groups (group_id, user_id) SELECT 1, id FROM accounts_user WHERE username = '{DEE}'",
    f"UPDATE accounts_user SET is_staff = true WHERE username = '{DEE}'",
]
# A site that began with the oldest release has this permission, even once it has been upgraded to a later one.
GIVE_AN_OLD_PERMISSION = [
    """INSERT INTO auth_permission (content_type_id, codename, name) SELECT id, 'view_seat', 'Can view seat'
    FROM django_content_type WHERE model = 'seatrow'""",
    f"""INSERT INTO accounts_user_user_permissions (user_id, permission_id)
    SELECT them.id, it.id FROM accounts_user them, auth_permission it
    WHERE username = '{DEE}' AND codename = 'view_seat'""",
]
OWN_PERMISSIONS = f"""
    SELECT codename FROM auth_permission it JOIN accounts_user_user_permissions ON permission_id = it.id
    JOIN accounts_user them ON them.id = user_id WHERE username = '{DEE}'
"""
PERMISSIONS = """
    SELECT app_label, codename, name FROM auth_permission
    JOIN django_content_type type ON type.id = content_type_id
    JOIN auth_group_permissions ON permission_id = auth_permission.id
"""
RENAMED = {"complaint": "playerreport", "happening": "statusevent"}
RENAMED |= {"move": "moverow", "round": "roundrow", "seat": "seatrow"}
# Each pair asks the same of ed4ea12's tables and of today's.
MOVED = {
    "SELECT it.id, secret, salt FROM games_match it JOIN games_secret s ON s.id = secrets_id": (
        "SELECT match_id, secret, salt FROM games_matchsecret"
    ),
    "SELECT date, secret, salt, par_moves FROM games_day JOIN games_secret s ON s.id = secrets_id": (
        "SELECT day_id, secret, salt, par_moves FROM games_daysecret"
    ),
    "SELECT id, day FROM games_match WHERE day IS NOT NULL": "SELECT match_id, day FROM games_dailymatch",
    "SELECT id FROM accounts_user WHERE waits_for_people": "SELECT player_id FROM games_patientplayer",
    "SELECT id FROM accounts_user WHERE declined_lesson": "SELECT player_id FROM games_declinedlesson",
    "SELECT id, rematch_of_id FROM games_match": "SELECT id, previous_id FROM games_match",
    "SELECT it.id, match_id, number FROM games_match it JOIN games_round r ON r.id = taken_from_id": (
        "SELECT id, taken_from_id, taken_from_round FROM games_match WHERE taken_from_id IS NOT NULL"
    ),
    "SELECT it.id, seat_id, number FROM games_review it JOIN games_round r ON r.id = round_id": (
        "SELECT id, seat_id, round FROM games_review"
    ),
    """SELECT it.id, match_id, number FROM games_drill it
    JOIN games_review review ON review.id = review_id JOIN games_round r ON r.id = round_id""": (
        "SELECT id, match_id, round FROM games_drill WHERE match_id IS NOT NULL"
    ),
}


class MovedRows:
    """Reads a site's database before its upgrade, to compare after."""

    def __init__(self, site, release):
        self.site = site
        self.is_before_renaming = release.startswith(("9964bf4", "ed4ea12"))
        for statement in MAKE_A_GROUP_OF_STAFF + GIVE_AN_OLD_PERMISSION * self.is_before_renaming:
            self.ask(statement)
        self.permissions, self.rows = self.ask(PERMISSIONS), {}
        if release.startswith("ed4ea12"):
            self.ask(f"UPDATE accounts_user SET declined_lesson = true WHERE username = '{DEE}'")
            self.rows = {after: sorted(self.ask(before)) for before, after in MOVED.items()}

    def ask(self, sql):
        url = self.site.variables.get("DATABASE_URL")
        connection = psycopg.connect(url) if url else sqlite3.connect(self.site.folder / "data" / "sevens.sqlite3")
        with closing(connection), connection:
            cursor = connection.execute(sql)
            return cursor.description and cursor.fetchall()

    def assert_all_arrived(self):
        for question, rows in self.rows.items():
            assert rows, question
            assert sorted(self.ask(question)) == rows, question
        held, had = self.ask(PERMISSIONS), [codename.partition("_") for _, codename, _ in self.permissions]
        renamed = [f"{action}_{RENAMED.get(model, model)}" for action, _, model in had]
        assert sorted(codename for _, codename, _ in held) == sorted(renamed)
        assert {(app, codename) for app, codename, _ in held} - todays_permissions() == set()
        assert [name for *_, name in held if "happening" in name] == []
        assert self.ask(OWN_PERMISSIONS) == [("view_seatrow",)] * self.is_before_renaming


def todays_permissions():
    return {
        (model._meta.app_label, get_permission_codename(action, model._meta))
        for model in apps.get_models()
        for action in model._meta.default_permissions
    }
