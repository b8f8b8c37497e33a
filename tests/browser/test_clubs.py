from itertools import combinations
from urllib.parse import urlsplit

from playwright.sync_api import expect

from accounts.models import User
from games.features.clubs.models import Night
from harness.services import eventually
from harness.visitor import PASSWORD
from tests.browser.player import by_table, play_both_ends
from tests.clubs.people import Person, founded, joined, opened, sit, tables_at
from tests.tables import load, play_round

NAMES = ["Di", "Ed", "Flo", "Gus", "Hal", "Ike", "Jo", "Kit", "Lu", "Max", "Ned"]


def test_a_member_on_any_page_is_told_who_is_waiting_and_is_seen_to_be_here(open_browser, ana, ben, founder):
    club = founded(founder)
    Person(ben).post(f"{club}join/")
    host, reader = open_browser(ana), open_browser(ben, width=360, height=640)
    host.page.goto(club)
    reader.page.goto("/how-to-play/")
    expect(host.page.locator("#now")).to_contain_text("ben")
    host.button("Sit at the club's table").click()
    call = reader.page.get_by_text("ana is waiting to play at Thursday Sevens.")
    expect(call).to_be_visible()
    host.button("Leave").click()
    expect(call).to_be_hidden()

    host.button("Sit at the club's table").click()
    reader.button("Join them").click()
    expect(host.page.locator("#seats")).to_contain_text("ben")
    expect(reader.page).to_have_url(host.page.url)


def test_an_open_page_follows_the_club_until_its_link_is_replaced(open_browser, ana, founder):
    club = founded(founder)
    page = open_browser().page
    page.goto(club)
    page.get_by_label("Your name").fill("half typed")
    sit(club, *joined(club, "Bo"))
    opened(founder, club)
    organiser = open_browser(ana)
    organiser.page.goto(f"{club}settings/")
    organiser.page.get_by_label("The club's name").fill("Fridays")
    with organiser.picking() as picker:
        picker.get_by_role("radio", name="Fan Tan").check()
    organiser.button("Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Fridays")
    expect(page.locator("#club")).to_contain_text("Fan Tan")
    expect(page.locator("#now")).to_contain_text("Open to join")
    expect(page.get_by_label("Your name")).to_have_value("half typed")

    organiser.page.goto("/how-to-play/")
    organiser.button("Hide").click()
    expect(organiser.button("Join them")).to_have_count(0)
    organiser.page.goto(club)
    organiser.page.get_by_role("link", name="Settings").click()
    organiser.button("Replace the link").click()
    organiser.button("Yes, replace it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("This link leads nowhere")


def test_a_night_of_fourteen_with_a_latecomer_a_leaver_and_a_restart(open_browser, crash, threaded_client):
    def device(width=360, height=640):
        return open_browser(None, width, height)

    def scan(name):
        (phone := device()).page.goto(link)
        phone.page.get_by_label("Your name").fill(name)
        phone.page.keyboard.press("Enter")
        expect(phone.page.get_by_text(f"You are in, as {name}")).to_be_visible()
        User.objects.update(pace="instant")
        return phone

    def pairs_once_seated(game):
        eventually(Night.objects.filter(started=game).exists)
        tables = {code: [seat.name for seat in load(code).present] for code in tables_at(night)}
        for name, phone in phones.items():
            [own] = [code for code, names in tables.items() if f"{name} (guest)" in names]
            phone.page.wait_for_url(f"**/tables/{own}/")
        return {pair for names in tables.values() for pair in combinations(sorted(names), 2)}

    def play_the_game():
        for code in set(tables_at(night)) - set(by_table(phones.values())):
            play_round(code)
        play_both_ends(phones.values(), others)

    organiser = device()
    organiser.page.goto("/clubs/")
    organiser.page.get_by_role("link", name="Sign up to start a club").click()
    organiser.page.get_by_label("Name").fill("Al")
    for field in organiser.page.get_by_label("Password").all():
        field.fill(PASSWORD)
    organiser.button("Sign up").click()
    organiser.page.get_by_label("The club's name").fill("The Crown")
    organiser.button("Start the club").click()
    organiser.page.get_by_role("link", name="Open a club night").click()
    with organiser.picking() as picker:
        picker.get_by_label("Length of each game").select_option("rounds=1")
    organiser.page.get_by_label("Games", exact=True).fill("2")
    organiser.page.get_by_label("None").check()
    organiser.button("Open the night").click()
    link = organiser.page.get_by_label("Invitation link", exact=True).input_value()
    night = urlsplit(link).path
    wall = device(1280, 720).page
    wall.goto(f"{link}projector/")

    # One phone does what another does, so most of the fourteen are played for.
    others = [guest.player.pk for guest in joined(night, *NAMES)]
    phones = {name: scan(name) for name in ("Bo", "Cy", "Oz")}
    expect(wall.locator("#status")).to_have_text("Game 1 of 2 is next: 14 players are in.")
    organiser.button("Start game 1").click()
    met = pairs_once_seated(1)
    assert len(met) == 6 + 6 + 3 + 3

    late = scan("Late")
    late.page.get_by_role("link", name="Watch").first.click()
    expect(late.page.get_by_role("link", name="Back to the night")).to_be_visible()
    expect(late.hand).to_have_count(0)

    crash(phones["Bo"])
    play_the_game()

    leaver = phones.pop("Oz")
    leaver.result.get_by_role("link", name="Back to the night").click()
    leaver.button("Leave the night").click()
    leaver.button("Yes, leave").click()
    expect(leaver.page.get_by_text("You are sitting out")).to_be_visible()
    phones["Late"] = late
    organiser.button("Start game 2").click()
    assert not met & pairs_once_seated(2)
    play_the_game()

    standings = organiser.page.request.get(f"{link}standings.json").json()["standings"]
    missed = {each["name"]: each["games"].index(None) for each in standings if None in each["games"]}
    assert missed == {"Late (guest)": 0, "Oz (guest)": 1}
    assert round(sum(each["points"] for each in standings)) == 2 * 14 * 50
    for page in (wall, organiser.page, leaver.page):
        expect(page.get_by_role("list", name="Podium")).to_contain_text(standings[0]["name"].split()[0])


def test_a_night_takes_hindi_digits_and_its_projector_hears_a_notice_and_marks_a_guest(open_browser, ana, ben, founder):
    club, organiser = founded(founder), open_browser(ana)
    page = organiser.page
    page.goto(f"{club}nights/new/")
    page.get_by_label("Games", exact=True).fill("१२")
    organiser.button("Open the night").click()
    expect(page.locator("#status")).to_contain_text("Game 1 of 12")

    night = urlsplit(page.url).path
    page.goto(f"{night}projector/")
    joined(night, "Ben")
    Person(ben).post(f"{night}join/")
    expect(page.locator("#standings li")).to_have_text(["ben", "Ben (guest)"], use_inner_text=True)
    boss = open_browser(User.objects.create_superuser("Boss")).page
    boss.goto("/admin/operating/notice/add/")
    boss.get_by_label("Text").fill("Down at nine")
    boss.get_by_label("Until").fill("2999-01-01")
    boss.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Down at nine")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_an_open_table_stops_offering_a_removed_member_their_seat(open_browser, ben, founder):
    night = opened(founder, club := founded(founder))
    joined(night, "Cy", "Di")
    (member := Person(ben)).post(f"{night}join/")
    founder.post(f"{night}next/")
    table = member.get(f"{night}table/").url
    member.post(f"{table}leave/")
    page = (player := open_browser(ben)).page
    page.goto(table)
    expect(page.get_by_text("Take my seat back")).to_be_visible()
    founder.post(f"{member.page_in(club)}remove/")
    player.catch_up()
    expect(page.get_by_text("You were removed from this table")).to_be_visible()
