"""What Storydeck installs: the manual has each one's licence, and what decides the fit of a card is pinned."""

import re
import tomllib
from importlib.metadata import distribution

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.games import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DIRECT = [Requirement(each) for each in PROJECT["dependencies"] + PROJECT["optional-dependencies"]["maps"]]
DECIDES_THE_FIT = re.compile(r"typst|pyphen|fontpkg.*|.*-fonts")


def installed():
    """Our dependencies and theirs, as they are on Linux."""
    found, wanted = {}, list(DIRECT)
    for requirement in wanted:
        name = canonicalize_name(requirement.name)
        is_needed = not requirement.marker or requirement.marker.evaluate({"extra": "", "platform_system": "Linux"})
        if is_needed and name not in found:
            found[name] = distribution(name)
            wanted += map(Requirement, found[name].requires or ())
    return found


def listed_licences():
    section = (ROOT / "docs/installing.md").read_text(encoding="utf-8").partition("## Licences")[2]
    rows = re.findall(r"(?m)^\| (.+?) \| (`.+) \|$", section)
    return {canonicalize_name(name): licence for licence, names in rows for name in re.findall(r"`(.+?)`", names)}


def test_the_manual_lists_every_package_and_none_that_has_gone():
    assert set(listed_licences()) == set(installed())


def test_each_listed_licence_is_the_one_that_the_package_declares():
    listed = listed_licences()
    for name, package in installed().items():
        if declared := package.metadata.get("License-Expression"):
            assert listed[name] == declared, name
        else:
            said = [package.metadata.get("License", ""), *package.metadata.get_all("Classifier", [])]
            assert re.match("[A-Za-z]+", listed[name])[0] in " ".join(said), name


def test_what_decides_the_fit_of_a_card_is_pinned_exactly():
    pinned = {each.name for each in DIRECT if [part.operator for part in each.specifier] == ["=="]}
    assert set(filter(DECIDES_THE_FIT.fullmatch, installed())) <= pinned
