"""Choosing a call, and how one's partner plays."""

from tests.monkey.parts import Fault, Part

part = Part(quiet={"call", "by-the-book"})


@part.move(3)
async def change_the_agreement(monkey, person=None):
    person = person or monkey.anyone()
    await monkey.type(person, "belote preferences")
    await monkey.press(person, "agreement")
    for _ in range(2):
        await monkey.press(person, "call", "by-the-book")


@part.check
def an_agreement_lasts_its_deal(monkey):
    for table, deal in monkey.stored.sql(
        "SELECT id, tables.deal FROM tables JOIN moves ON table_id = id"
        " WHERE stage IN ('playing', 'aside') AND moves.deal = tables.deal"
        " AND agreement IS NOT iif(seat IN ('N', 'S'), agreement_ns, agreement_ew)"
    ):
        yield Fault("agreement", "it changed during a deal", f"table {table}, deal {deal}")


@part.check
def the_daily_is_the_same_for_everyone(monkey):
    for (table,) in monkey.stored.sql(
        "SELECT id FROM tables JOIN days USING (guild_id, day)"
        " WHERE coalesce(agreement_ns, agreement_ew) IS NOT NULL"
    ):
        yield Fault("agreement", "a daily has computers of its own", f"table {table}")
