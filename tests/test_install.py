"""The package works away from the checkout: a file that the wheel lacks would still load here."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from serving import CASH_EQUITY, running

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check", "--no-cache-dir"]
OFFLINE = ["--no-index", "--no-deps", "--no-build-isolation"]

pytestmark = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="only git knows which files are the project's")


def run(*command, cwd):
    # A git hook's variables would turn every git command on the checkout.
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PYTHONPATH"))}
    own = {"FINSWARM_EMBEDDINGS": "none", "GIT_CONFIG_GLOBAL": os.devnull}
    done = subprocess.run(command, cwd=cwd, env=inherited | own, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def tracked():
    return [name for name in run("git", "ls-files", "-z", cwd=ROOT).split("\0") if (ROOT / name).is_file()]


@pytest.fixture(scope="module")
def repository(tracked, tmp_path_factory):
    """The tracked files as they now are, committed to a repository of their own."""
    copy = tmp_path_factory.mktemp("repository")
    for name in tracked:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Copy", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*PIP, "wheel", *OFFLINE, repository, cwd=folder)
    [built] = folder.glob("*.whl")
    return built


def needed(requirements):
    """The installed distributions that these requirements lead to."""
    found, waiting = {}, [Requirement(text) for text in requirements]
    while waiting:
        requirement = waiting.pop()
        library = distribution(requirement.name)
        for extra in {"", *requirement.extras}:
            if (library.name, extra) not in found:
                found[library.name, extra] = library
                further = map(Requirement, library.requires or ())
                waiting += [each for each in further if not each.marker or each.marker.evaluate({"extra": extra})]
    return found.values()


def install(requirement, folder, *extras):
    """The scripts' folder of a new environment.

    It links to this environment's copies of the declared dependencies, and to nothing else, so that neither the
    editable checkout nor a library that came with a development tool can stand in for what an install lacks.
    """
    venv.create(folder, symlinks=True)
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = project["dependencies"] + [each for extra in extras for each in project["optional-dependencies"][extra]]
    entries = {file.parts[0]: library for library in needed(declared) for file in library.files}
    for entry in entries.keys() - {"..", "__pycache__"}:
        Path(paths["purelib"], entry).symlink_to(entries[entry].locate_file(entry))
    run(*PIP, "install", *OFFLINE, "--ignore-installed", "--prefix", folder, requirement, cwd=folder)
    return Path(paths["scripts"])


def test_the_wheel_holds_every_tracked_package_file_and_no_other(tracked, wheel):
    packages = {path.parent.name for path in ROOT.glob("*/__init__.py")}
    expected = {f"finswarm/{name.removeprefix('finswarm/')}" for name in tracked if name.split("/")[0] in packages}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_installed_demo_answers(origin, wheel, repository, tmp_path):
    environment = tmp_path / "environment"
    scripts = install(wheel if origin == "wheel" else f"git+{repository.as_uri()}", environment)

    imported = run(scripts / "python", "-c", "import finswarm.app.cli as cli; print(cli.__file__)", cwd=tmp_path)
    assert Path(imported.strip()).is_relative_to(environment)

    # The script's first line names the Python that ran pip, which is not the new environment's.
    demo = json.loads(run(scripts / "python", scripts / "finswarm", "demo", "--json", cwd=tmp_path))
    first = demo["answers"][0]
    assert (demo["ingest"]["failed"], demo["ingest"]["skipped"]) == ([], [])
    assert (first["status"], first["value"]) == ("answered", 356_220_000)
    assert Path(first["citations"][0]["file"]).is_relative_to(environment)
    assert list(tmp_path.iterdir()) == [environment]


def test_the_installed_server_answers_and_has_its_page(wheel, tmp_path):
    scripts = install(wheel, tmp_path / "environment", "server")
    with running(tmp_path / "home", "--demo", program=(scripts / "python", scripts / "finswarm")) as server:
        assert server.sdk().runs.wait(None, "filings", input=CASH_EQUITY)["answer"]["value"] == 356_220_000
        assert server.http().get("/ui/").status_code == 200
