import os
import re
from pathlib import Path

import pytest

from bot.errors import CannotStart
from bot.settings import Settings, load_settings

TOKEN = "MTIz.Gab-c_d.e4f"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture(autouse=True)
def bare_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("BELOTE_", "DISCORD_"))]:
        monkeypatch.delenv(name)


def saved(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_settings()


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        "\ufeffDISCORD_TOKEN={}\r\n",
        "DISCORD_TOKEN={}\r",
        "  DISCORD_TOKEN = {}  \n\n",
        "DISCORD_TOKEN\xa0=\xa0{}",
        'export DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}' # from the portal",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=« {} »",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN=" bot  {} "',
        "discord_token={}",
        "OTHER_PROGRAM: yes please\nDISCORD_TOKEN={}\nDISCORD_TOKEN=",
    ],
)
def test_a_token_is_read_however_it_was_typed(line):
    assert saved(line.format(TOKEN)).discord_token.get_secret_value() == TOKEN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_is_read_in_the_encodings_that_windows_saves(encoding):
    settings = saved("BELOTE_DB=données.db\r\n# Réglé\r\nBELOTE_PACE=1,5\r\n", encoding)
    assert (settings.db, settings.pace) == (Path("données.db"), 1.5)


@pytest.mark.parametrize("text", ["BELOTE_PACE=2".encode("utf-16-le"), "# Réglé".encode("cp1252")])
def test_a_file_in_another_encoding_is_refused_with_the_fix(text):
    Path(".env").write_bytes(text)
    with pytest.raises(CannotStart, match="save it as UTF-8"):
        load_settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_is_read_without_a_word(encoding, caplog):
    assert saved("", encoding) == Settings()
    assert not caplog.records


def test_the_environment_wins_and_may_keep_a_files_quotes(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", f'"Bot {TOKEN}"\r')
    monkeypatch.setenv("BELOTE_PACE", "")
    settings = saved("DISCORD_TOKEN=other\nBELOTE_PACE=2\nBELOTE_DB=~/b.db")
    assert settings.discord_token.get_secret_value() == TOKEN
    assert (settings.pace, settings.db) == (2, Path.home() / "b.db")


@pytest.mark.parametrize("path", ["$DATA/b.db", "${DATA}/b.db", '"$DATA/b.db"'])
@pytest.mark.parametrize("in_file", [True, False])
def test_the_databases_path_may_name_a_variable(tmp_path, monkeypatch, path, in_file):
    monkeypatch.setenv("DATA", str(tmp_path))
    monkeypatch.setenv("BELOTE_DB", "" if in_file else path)
    assert saved(f"BELOTE_DB={path}" if in_file else "").db == tmp_path / "b.db"


def test_a_database_that_is_already_under_a_variables_name_stays_in_use():
    Path("$HOME").mkdir()
    Path("$HOME/b.db").touch()
    assert saved("BELOTE_DB=$HOME/b.db").db == Path("$HOME/b.db")


def test_a_secret_keeps_its_dollars():
    assert saved("BELOTE_SECRET=a$HOME${HOME}").secret.get_secret_value() == "a$HOME${HOME}"


@pytest.mark.parametrize("ids", ["0,1,3", "[0, 1, 3]", "3 0 - 1", "0-1; 3,"])
def test_shard_ids_are_a_list_or_a_range_and_set_the_share_of_requests(ids):
    settings = saved(f"BELOTE_SHARD_COUNT=4\nBELOTE_SHARD_IDS={ids}")
    assert (settings.shard_ids, settings.share) == ((0, 1, 3), 0.75)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (f'DISCORD_TOKEN="{TOKEN}', "DISCORD_TOKEN"),
        (f"DISCORD_TOKEN: {TOKEN}", "DISCORD_TOKEN"),
        (f"set DISCORD_TOKEN={TOKEN}", "DISCORD_TOKEN"),
        (f"$env:DISCORD_TOKEN={TOKEN}", "DISCORD_TOKEN"),
        (f"DISCORD_TOKEN={TOKEN} {TOKEN}", "DISCORD_TOKEN"),
        ('BELOTE_DB="C:\\belote\\new.db"', "BELOTE_DB"),
        ("BELOTE_DB=$NOT_SET/belote.db", "BELOTE_DB.*NOT_SET is not set"),
        ("BELOTE_DB=${NOT_SET}/belote.db", "BELOTE_DB.*NOT_SET is not set"),
        ("BELOTE_PRIVACY_URL=privacy.html", "BELOTE_PRIVACY_URL"),
        ("BELOTE_PRIVACY_URL=https://example.org/a b", "BELOTE_PRIVACY_URL"),
        (f"BELOTE_CONTACT={'a' * 201}", "BELOTE_CONTACT is wrong: it should have at most 200"),
        pytest.param(f"BELOTE_DB={'a' * 300}", "BELOTE_DB.*too long", id="long path"),
        ("BELOTE_DB=.", "BELOTE_DB is wrong: it is a folder"),
        ("BELOTE_PACE=fast", "BELOTE_PACE"),
        ("BELOTE_PACE=-1", "BELOTE_PACE"),
        ("BELOTE_PACE=nan", "BELOTE_PACE"),
        ("BELOTE_PASE=2", "BELOTE_PACE"),
        ("BELOTE_MAX_TABLES=0", "BELOTE_MAX_TABLES"),
        ("BELOTE_SHARD_IDS=0", "BELOTE_SHARD_COUNT"),
        ("BELOTE_SHARD_COUNT=2\nBELOTE_SHARD_IDS=1-2", "BELOTE_SHARD_IDS"),
        ("BELOTE_SHARD_COUNT=2\nBELOTE_SHARD_IDS=all", "BELOTE_SHARD_IDS"),
        ("BELOTE_API_URL=localhost:8080", "BELOTE_API_URL"),
        ("BELOTE_GATEWAY_URL=http://localhost", "BELOTE_GATEWAY_URL"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line_that_quotes_no_token(line, name):
    with pytest.raises(CannotStart, match=name) as refusal:
        saved(line)
    assert TOKEN not in str(refusal.value)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("name", ["BELOTE_PASE", "BELOTE_MAX_TABLE", "BELOTE_SHARD_ID"])
def test_a_misspelt_name_is_refused_in_the_environment_where_docker_puts_it(monkeypatch, name):
    for others in ("BELOTE_DIR", "BELOTE_PORT", "BELOTE_SERVICE_HOST", "BELOTE_VERSION"):
        monkeypatch.setenv(others, "1")
    assert load_settings() == Settings()
    monkeypatch.setenv(name, "1")
    with pytest.raises(CannotStart, match=f"{name}, in the environment, .* did you mean"):
        load_settings()


@pytest.mark.parametrize(("token", "told"), [("", 0), (f'"{TOKEN}"', 0), ("another.bots", 1)])
def test_a_token_that_hides_the_files_is_pointed_out(monkeypatch, caplog, token, told):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    saved(f"DISCORD_TOKEN={TOKEN}")
    assert caplog.text.count("wins over the one in .env") == told
    assert TOKEN not in caplog.text and "another.bots" not in caplog.text


def test_the_example_has_every_setting_and_changes_no_default():
    text = EXAMPLE.read_text(encoding="utf-8")
    names = re.findall(r"^#?(?:BELOTE_)?([A-Z_]+)=", text, re.MULTILINE)
    assert sorted(name.lower() for name in names) == sorted(Settings.model_fields)
    assert saved(text) == Settings()
    uncommented = saved(re.sub(r"(?m)^#(?=BELOTE)", "", text))
    for name in ("pace", "max_tables", "max_server_tables"):
        assert getattr(uncommented, name) == getattr(Settings(), name)
