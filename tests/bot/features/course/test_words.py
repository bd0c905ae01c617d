"""Every term of art that the tutor uses is explained, in bold, by the course or the glossary."""

import re

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from bot.features.course.steps import Step
from bot.features.play.glossary import Page
from bot.languages import CODES
from tests.bot.languages.test_languages import CATALOGUES

# Each matches a term's forms. Those that the tutor doesn't use yet are listed for the day it does.
TERMS = {
    "fr": r"""
        donne donneur plis? entam\w+ fourni\w* atouts? coup(e\w*|é) surcoup\w+ sous-coup\w+ piss\w+
        mont(e|er) défauss\w+ maîtres? maîtresses? couleur_demandée (a|prendre)_la_main charg\w+
        tir(e|er) encaiss\w+ tour_d’atout tomb\w+ affranch\w+ secs?|sèch\w+ gardes? à_côté
        perdantes? appel\w* indirect retour conventions? prend\w* pass(e|er) retourne preneurs?
        défense contrats? enchères? ouv(rir|erture) sout(ien|enir)\w* relanc\w+ sauts? contrer
        surcontr\w+ coinche coinch(er|é\w*|ant) surcoinch\w+ contrée sans_atout tout_atout chut\w+
        dedans litige de_der capots? belotes? rebelote annonces? tierces? quartes? quintes? carrés?
        points_faits points_annoncés écart classée cote
        impasses? singletons? chicanes? longes? (une|[lst]a)_longue honneurs? fourchettes? troisième
        purg\w+ générale surench\w+ débloqu\w+ fausses?_cartes? cartes?_basses?
    """,
    "en": r"""
        deals? dealer tricks? leads?|led follow\w* trumps trump(ed)? ruff\w* overtrump\w*
        undertrump\w* discard\w* off_suit masters? load\w* cash\w* winners? losers? draws?
        drives?_out bare (un)?guard\w* side_aces?|side calls? indirect return\w* conventions?
        takes? pass\w* turned_card takers? defen[cd]\w+ contracts? auctions? bids? open(s|ing|ed)?
        rais\w+ support\w* jumps? doubl\w+ redoubl\w+ stakes coinche contrée no_trumps all_trumps
        dedans go(es|ing)_down litige de_der capots? belotes? rebelote declarations? tierces?
        quartes? quintes? carrés? margin rated rating
        finess\w+ singletons? doubletons? void honours? establish\w* duck\w* overcall\w* tenaces?
        unblock\w* stoppers? signals? smear\w* overruff\w*
    """,
}


def phrases(code, name="*"):
    """Return the words of each phrase, with those of all its variants."""

    class Words(Visitor):
        def visit_TextElement(self, node):  # noqa: N802
            found[entry.id.name] += node.value + " "

    found = {}
    for file in (CATALOGUES / code).glob(f"{name}.ftl"):
        for entry in FluentParser().parse(file.read_text("utf-8")).body:
            if isinstance(entry, ftl.Message):
                found[entry.id.name] = ""
                Words().visit(entry)
    return found


def unexplained(code, text):
    teaching = phrases(code, "course") | phrases(code, "play")
    keys = [f"glossary-{page}" for page in Page]
    keys += [f"course-{kind}-{step}" for step in Step for kind in ("step", "done")]
    bold = "|".join(re.findall(r"\*\*(.+?)\*\*", " ".join(teaching.get(key, "") for key in keys)))
    terms = (rf"(?i)(?<![\w-])({term.replace('_', ' ')})\b" for term in TERMS[code].split())
    return [used[0] for one in terms if (used := re.search(one, text)) and not re.search(one, bold)]


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", ["learning", "course"])
def test_every_term_that_is_taught_with_is_explained(code, name):
    assert unexplained(code, " ".join(phrases(code, name).values())) == []


def test_a_term_that_nothing_explains_is_found():
    assert unexplained("fr", "Une impasse, pour affranchir le dix sec.") == ["impasse"]


@pytest.mark.parametrize("name", sorted(file.stem for file in (CATALOGUES / "fr").glob("*.ftl")))
def test_annoncer_is_never_to_bid(name):
    """Where the French has the word, the English speaks of a declaration or an event."""
    english = phrases("en", name)
    assert [
        key
        for key, words in phrases("fr", name).items()
        if re.search(r"(?i)annon[cç]", re.sub(r"(?i)points (faits et )?annoncés", "", words))
        and not re.search(r"(?i)declar|shows a|announc|events", key + english[key])
    ] == []
