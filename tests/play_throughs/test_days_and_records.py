from datetime import date, timedelta

from game.dealing.deals import daily_number, deal
from game.layouts.shipped import shipped
from game.play.achievements import earned
from game.scenes import places
from game.storage.records import Records
from game.storage.standing import Result, Standing
from tools.driver import play_layout
from tools.tour import finish_match, play_at_once

DAY = date(2027, 1, 15)


def clear_daily(driver, day):
    driver.app.go(places.Daily("solitaire", day))
    driver.tick(100)
    play_at_once(driver, deal(shipped("shell").board(), daily_number(day)).line)
    driver.wait(1)
    driver.press("home")


def test_a_cleared_day_shows_its_time_and_opens_on_its_result(drive):
    driver = drive()
    clear_daily(driver, DAY)
    clear_daily(driver, DAY - timedelta(1))
    driver.reopen()
    assert "Cleared in 1:40" in driver.items["calendar"].label
    driver.press("calendar")
    assert "Cleared in 1:40" in driver.items["daily-solitaire"].label
    assert "Streak: 2" in driver.text
    assert driver.items["2027-01-14"].label == "14 January, 1:40, counts for the streak"
    for forgotten in (False, True):
        if forgotten:
            driver.app.profile.records.history.clear()
        driver.press("2027-01-15", "daily-solitaire")
        assert driver.items["result"].label == "1:40"
        driver.press("review")
        assert "Move 0 of 72" in driver.text
        driver.press("back", "close")
    driver.press("daily-solitaire", "again")
    assert driver.scene.play.game.purpose.day == DAY


def test_streaks_count_days_cleared_on_the_day_and_a_full_month_earns_a_seal():
    records, days = Records(), [date(2027, 2, day) for day in range(1, 29)]
    for day in days:
        records.days.clear("shisen", day, on_time=day.day != 20)
    records.days.clear("solitaire", days[25], on_time=False)
    assert (records.days.streak(days[-1]), records.days.longest_streak(), records.days.seals()) == (8, 19, [days[0]])
    records.merge(Records(dailies={"solitaire": {days[19]}}))
    assert records.days.streak(days[-1]) == 28
    assert "Sealed" in [achievement.name for achievement in earned(records)]


def test_a_standing_keeps_the_ten_best_either_way_up():
    for is_scored, best in ((False, range(1, 11)), (True, range(14, 4, -1))):
        standing = Standing(is_scored=is_scored)
        for value in (*range(8, 15), *range(1, 8)):
            standing.add(Result(value, DAY, value, "gentle"))
        assert ([result.value for result in standing.top], standing.best) == (list(best), best[0])


def test_a_replaced_game_can_be_reviewed_and_played_again(table):
    driver = table()
    driver.take(deal(shipped("hill").board(), 2).line[0])
    play_layout(driver.app, shipped("shell"), 1)
    driver.app.return_to(None)
    driver.press("records", "tab-games", "past-0", "review")
    assert "Move 1 of 1" in driver.text
    driver.press("back", "again")
    assert (driver.scene.play.game.title, driver.scene.play.game.number) == ("Hill", 2)
    assert driver.scene.play.spoiler == "earlier"


def test_the_daily_match_has_the_same_walls_for_everyone_and_a_slot_of_its_own(drive):
    driver = drive(cpu_level="easy", renchan_once=False)
    driver.press("calendar", "daily-world")
    game = driver.scene.play.game
    assert (game.match.seed, game.level, game.match.renchan_once) == (daily_number(DAY), "normal", True)
    assert driver.app.profile.saved_slots() == ["daily-world-2027-01-15"]
    finish_match(driver)
    records = driver.app.profile.records
    assert records.hands.played == game.match.shuffles
    assert (DAY in records.dailies.get("world", ())) == (game.match.leader == 0)
