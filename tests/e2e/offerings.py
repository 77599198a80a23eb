"""What scripts and projects may rely on. As a program, it prints that for a release's fixture."""

import os
import re
import subprocess

from programs import SOURCE, program


def help_of(name, *command):
    env = {**os.environ, "LC_ALL": "C", "LANGUAGE": ""}
    return subprocess.check_output([program(name), *command, "--help"], env=env, text=True)


def flags():
    commands = re.findall(r"^  ([a-z]+)  ", help_of("tilestage-cli"), re.M)
    calls = [("tilestage",), ("tilestage-game",), *(("tilestage-cli", each) for each in commands)]
    return {" ".join(call): re.findall(r"^ +(--?[a-z-]+)", help_of(*call), re.M) for call in calls}


def vocabulary():
    """Each field as `name=default`, and each of its choices as `name:choice`."""
    found = {}
    for line in (SOURCE / "docs/reference.md").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            kind = {"Project": "setting", "Nodes:": "node", "Brains": "node"}.get(line.split()[1])
        elif line.startswith("### "):
            words = found.setdefault(f"{kind or 'component'} {line[4:]}", [])
        elif line.startswith("| `"):
            name, values, default = (cell.strip(" `") for cell in line.split("|")[1:4])
            words.append(f"{name}={default.replace(' ', '_')}")
            if ", " in values and values != "true, false":
                words += [f"{name}:{choice}" for choice in values.split(", ")]
    return found


def offerings():
    standard = SOURCE / "data/standard"
    files = {
        f"standard {folder.name}": sorted(path.name for path in folder.iterdir())
        for folder in sorted(standard.iterdir())
        if folder.is_dir() and folder.name != "generators"
    }
    return {**flags(), **vocabulary(), **files}


if __name__ == "__main__":
    for subject, offered in offerings().items():
        print(f"{subject}:", *offered)
