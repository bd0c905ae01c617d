"""How a file of `features` or `checks` joins the monkey: by having a `part`."""

from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path


@dataclass
class Part:
    options: dict = field(default_factory=dict)
    """What people type for an option of a command, by the option's name."""
    claims: dict = field(default_factory=dict)
    """By a phrase's key: whether it is true of the clicked table, which is None once erased."""
    last_words: set = field(default_factory=set)
    """The keys of refusals which admit that a button will never work again, for anyone."""
    quiet: set = field(default_factory=set)
    """Actions that may show nothing when what they ask for is already so."""
    repeatable: set = field(default_factory=set)
    """Actions that may show nothing to someone who has already pressed that very button."""
    moves: dict = field(default_factory=dict)
    goals: dict = field(default_factory=dict)
    dead_buttons: dict = field(default_factory=dict)
    setups: list = field(default_factory=list)
    checks: list = field(default_factory=list)
    screen_checks: list = field(default_factory=list)
    endings: list = field(default_factory=list)

    def move(self, weight):
        """Have `await move(monkey)` drawn at random. The weights add up to about a hundred."""
        return lambda move: self.moves.update({move: weight}) or move

    def goal(self, name, query):
        """Fail a run in which a query never finds a row. `await way(monkey)` makes for it."""
        return lambda way: self.goals.update({name: (query, way)}) or way

    def dead(self, *actions):
        """Have `rule(table, control, frame)` tell when a button can no longer do anything."""
        return lambda rule: self.dead_buttons.update(dict.fromkeys(actions, rule)) or rule

    def setup(self, setup):
        """Call `setup(monkey)` before the first step."""
        self.setups.append(setup)
        return setup

    def check(self, check):
        """Call `check(monkey)` after each step. It yields a Fault for each thing that is wrong."""
        self.checks.append(check)
        return check

    def screen_check(self, check):
        """Like `check`, for what an edit that is waiting for a rate limit may yet put right."""
        self.screen_checks.append(check)
        return check

    def ending(self, ending):
        """Call `await ending(monkey)` after the last move."""
        self.endings.append(ending)
        return ending


@dataclass(frozen=True)
class Fault:
    kind: str
    what: str
    """The same for every instance of one fault, which is reported once."""
    detail: str = ""


def all_parts():
    """Return the parts of every file, as one."""
    whole = Part()
    for path in sorted(Path(__file__).parent.glob("*/*.py")):
        part = import_module(f"{__package__}.{path.parent.name}.{path.stem}").part
        for name, gathered in vars(whole).items():
            (gathered.extend if isinstance(gathered, list) else gathered.update)(
                getattr(part, name)
            )
    return whole
