"""Fails unless each pinned dependency of doublesix[server] has a wheel on each supported system.

pip reads environment markers for the machine that it runs on, whatever `--platform` says. So
each system's packages are worked out here, from the metadata of those in this virtualenv.
"""

import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution
from itertools import product
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PYTHONS = ("3.11", "3.12", "3.13")
OLDEST_GLIBC = 28
OLDEST_MACOS = 14


class System(NamedTuple):
    name: str
    machine: str
    wheel_tags: tuple[str, ...]


def linux(machine: str) -> System:
    # Unlike a macOS tag, a manylinux one does not stand for the older ones too.
    tags = [f"manylinux_2_{minor}_{machine}" for minor in range(5, OLDEST_GLIBC + 1)]
    return System("Linux", machine, (*tags, f"manylinux2014_{machine}"))


SYSTEMS = (
    linux("x86_64"),
    linux("aarch64"),
    System("Darwin", "arm64", (f"macosx_{OLDEST_MACOS}_0_arm64",)),
)
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = PROJECT["optional-dependencies"]
# The extra `server` names `bots`, which is added here whole.
DEPENDENCIES = [
    line
    for line in PROJECT["dependencies"] + EXTRAS["bots"] + EXTRAS["server"]
    if Requirement(line).name != PROJECT["name"]
]
CONSTRAINTS = (ROOT / "constraints.txt").read_text().splitlines()


def needed_on(system: System, python: str) -> dict[str, str]:
    """The pinned version of each package, by its name."""
    markers = {
        "platform_system": system.name,
        "sys_platform": system.name.lower(),
        "platform_machine": system.machine,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }

    def applying(lines: list[str], extra: str = "") -> list[tuple[str, Requirement]]:
        return [
            (canonicalize_name(each.name), each)
            for each in map(Requirement, lines)
            if not each.marker or each.marker.evaluate(markers | {"extra": extra})
        ]

    pins = {
        name: str(each.specifier)
        for name, each in applying(DEPENDENCIES + CONSTRAINTS)
        if str(each.specifier).startswith("==")
    }
    seen: set[tuple[str, str]] = set()

    def follow(requirements: list[str], extra: str = "") -> None:
        for name, requirement in applying(requirements, extra):
            if name not in pins:
                sys.exit(f"{name} is needed on {system.name}, and constraints.txt does not pin it.")
            package = distribution(name)
            if python not in SpecifierSet(str(package.metadata.json.get("requires_python", ""))):
                sys.exit(f"{name}{pins[name]} does not run on Python {python}.")
            for wanted in ("", *requirement.extras):
                if (name, wanted) not in seen:
                    seen.add((name, wanted))
                    follow(package.requires or [], wanted)

    follow(DEPENDENCIES)
    return {name: pins[name] for name, _ in seen}


def download(system: System, python: str, portable: set[str]) -> set[str]:
    """Skips the `portable` packages, whose one wheel fits everywhere. Returns any more of them."""
    pins = [name + pin for name, pin in needed_on(system, python).items() if name not in portable]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder]
        command += ["--no-deps", "--only-binary", ":all:", "--python-version", python]
        command += [f"--platform={tag}" for tag in system.wheel_tags]
        done = subprocess.run([*command, *sorted(pins)], capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"{done.stderr}A wheel is missing: {system.name} {system.machine}, {python}.")
        wheels = Path(folder).glob("*py3-none-any.whl")
        return {canonicalize_name(wheel.name.partition("-")[0]) for wheel in wheels}


def main() -> None:
    first, *others = targets = list(product(SYSTEMS, PYTHONS))
    portable = download(*first, set())
    with ThreadPoolExecutor(4) as pool:
        for job in [pool.submit(download, *target, portable) for target in others]:
            job.result()
    print(f"Every dependency has a wheel for all {len(targets)} pairs of system and Python.")


if __name__ == "__main__":
    main()
