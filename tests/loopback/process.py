"""The real `belote` process, started afresh or forked, pointed at a loopback Discord."""

import asyncio
import multiprocessing
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]


class BotProcess:
    """Runs in a temporary folder, or in `folder`, and is killed on leaving the `async with`.

    `env` adds settings, or with None removes one; the two addresses are always the loopback's.
    """

    def __init__(self, loopback, *, pace=0, db=None, folder=None, env=None, program=("-m", "bot")):
        self.loopback, self.program = loopback, program
        self._temporary = None if folder else tempfile.TemporaryDirectory(prefix="belote-")
        self.folder = Path(folder or self._temporary.name)
        self.db = Path(db or self.folder / "belote.db")
        self.env = {"DISCORD_TOKEN": loopback.token, "BELOTE_DB": self.db, "BELOTE_PACE": pace}
        self.env |= env or {}
        self.process = None
        self._log = self.folder / f"belote-{id(self)}.log"
        self._log.touch()

    async def __aenter__(self):
        return self

    async def __aexit__(self, kind, error, _):
        await self.kill()
        if error:
            error.add_note(f"The bot's log ends:\n{self.log[-4000:]}")
        if self._temporary:
            self._temporary.cleanup()

    @property
    def log(self):
        """All that it has written, over every start."""
        return _read(self._log)

    @property
    def troubles(self):
        """The lines of its log that are warnings, errors or their tracebacks."""
        return [line for line in self.log.splitlines() if " INFO " not in line]

    @property
    def children(self):
        """The ids of the processes that it has started, on Linux only."""
        stats = (_stat(path.name) for path in Path("/proc").glob("[0-9]*"))
        return [int(one[0]) for one in stats if one and int(one[2]) == self.process.pid]

    def usage(self):
        """Give its seconds of CPU and its resident megabytes, its children's included."""
        stats = [one for one in map(_stat, (self.process.pid, *self.children)) if one]
        seconds = sum(int(one[12]) + int(one[13]) for one in stats) / os.sysconf("SC_CLK_TCK")
        return seconds, sum(int(one[22]) for one in stats) * os.sysconf("SC_PAGE_SIZE") / 1e6

    @property
    def running(self):
        return self.process is not None and self.process.returncode is None

    async def spawn(self, *arguments):
        """Start it, and wait for nothing."""
        assert not self.running, "The bot is already running"
        self.process = await self._execute(arguments, self._log)

    async def start(self, *arguments, shards=1, within=60):
        """Start it, and wait until it has commands and `shards` more shards have identified."""
        loopback = self.loopback
        goal = loopback.gateway.identifies + shards
        await self.spawn(*arguments)
        exit_ = asyncio.ensure_future(self.process.wait())
        exit_.add_done_callback(lambda _: loopback.changed.notify())
        try:
            await loopback.until(
                lambda: exit_.done() or (loopback.gateway.identifies >= goal and loopback.commands),
                within,
            )
        finally:
            exit_.cancel()
        if not self.running:
            raise RuntimeError(f"The bot exited with {self.process.returncode}:\n{self.log}")

    async def exited(self, within=30):
        """Wait for it to end, and return its exit code."""
        return await asyncio.wait_for(self.process.wait(), within)

    async def terminate(self, within=5):
        """Send SIGTERM and return the exit code. On Windows this is a kill."""
        self.process.terminate()
        return await self.exited(within)

    async def kill(self):
        if self.running:
            self.process.kill()
            await self.process.wait()

    async def restart(self, *arguments, **options):
        """Kill it without warning, and start it again on the same database."""
        await self.kill()
        await self.start(*arguments, **options)

    async def run(self, *arguments, within=60):
        """Run another command, such as `backup FILE`, beside it. Return its code and output."""
        with tempfile.TemporaryDirectory(prefix="belote-") as folder:
            output = Path(folder, "output")
            process = await self._execute(arguments, output)
            try:
                await asyncio.wait_for(process.wait(), within)
            finally:
                if process.returncode is None:
                    process.kill()
                    await process.wait()
            return process.returncode, _read(output)

    async def _execute(self, arguments, log):
        env = {k: v for k, v in os.environ.items() if not k.startswith(("BELOTE_", "DISCORD_"))}
        env |= {"PYTHONPATH": ROOT, "PYTHONUNBUFFERED": 1, "PYTHONUTF8": 1} | self.env
        env["BELOTE_API_URL"] = self.loopback.api_url
        env["BELOTE_GATEWAY_URL"] = self.loopback.gateway_url
        env = {name: str(value) for name, value in env.items() if value is not None}
        return await self._launch(list(map(str, arguments)), env, log)

    async def _launch(self, arguments, env, log):
        with log.open("ab") as output:
            return await asyncio.create_subprocess_exec(
                sys.executable,
                *self.program,
                *arguments,
                cwd=self.folder,
                env=env,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=asyncio.subprocess.STDOUT,
            )


def is_running(pid):
    return (fields := _stat(pid)) is not None and fields[1] != "Z"


def _stat(pid):
    """Return a process's fields but its name, or None once it has gone."""
    with suppress(OSError):
        return [pid, *Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()]
    return None


def _read(log):
    return log.read_text(encoding="utf-8", errors="replace")


class ForkedBot(BotProcess):
    """Forks from a process that has loaded the libraries and nothing else, where one can."""

    async def _launch(self, arguments, env, log):
        if "forkserver" not in multiprocessing.get_all_start_methods():
            return await super()._launch(arguments, env, log)
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["__main__", "tests.loopback.warmed"])
        process = context.Process(target=_belote, args=(arguments, env, self.folder, log))
        await asyncio.to_thread(process.start)
        return _Child(process)


class _Child:
    """As much of `asyncio.subprocess.Process` as BotProcess uses."""

    def __init__(self, process):
        self._process = process
        self.pid, self.kill, self.terminate = process.pid, process.kill, process.terminate

    def send_signal(self, number):
        os.kill(self.pid, number)

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110  (it is another process's child)
            await asyncio.sleep(0.01)
        return self.returncode


def _belote(arguments, env, folder, log):
    from bot.cli import app

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    app(arguments, prog_name="belote")
