"""Forgetting a person."""

from tests.monkey.parts import Fault, Part

part = Part()


@part.move(1)
async def forget(monkey, person=None):
    person = person or monkey.anyone()
    await monkey.type(person, "belote forget")
    await monkey.press(person, "erase")


@part.check
def the_forgotten_are_nowhere(monkey):
    if len(monkey.requests) != 1 or (request := monkey.requests[0]).name != "erase":
        return
    if not any(frame.says("forget-done") for frame in monkey.answers(request)):
        return
    for table, column in monkey.stored.sql(
        "SELECT one.name, columns.name FROM sqlite_schema one, pragma_table_info(one.name) columns"
        " WHERE one.type = 'table'"
    ):
        # People's ids are drawn from the same sequence as every other id, so none is a namesake.
        query = f'SELECT 1 FROM "{table}" WHERE instr("{column}", ?)'
        if monkey.stored.sql(query, str(request.person.id)):
            yield Fault("not forgotten", f"{table}.{column}", request.person.name)
