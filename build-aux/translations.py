"""Keeps po/ up to date with the sources. With --check it changes nothing, and lists what is amiss.

Run it from the top of the tree.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

TERMS = Path("po/terms.h")
TEMPLATE = Path("po/tilestage.pot")
STYLE = ["--no-wrap", "--add-location=file"]
ENTRY = re.compile(r'^msgid (".+")\n(?:msgid_plural .*\n)?msgstr(?:\[0\])? "(.+)"$', re.M)


def output(*command: object, given: str = "") -> str:
    return subprocess.check_output(list(map(str, command)), input=given, encoding="utf-8")


def terms(sources: list[Path]) -> str:
    """The names of tables, fields and choices."""
    texts = {path: path.read_text(encoding="utf-8") for path in sources}
    everything = "".join(texts.values())
    core = "".join(text for path, text in texts.items() if path.parts[0] == "libshared")
    words = set(
        re.findall(r'\bTS_[A-Z_]+\(\w+,[\s\\]*[\w.\[\]]+,[\s\\]*"([a-z][\w-]*)"', everything)
    )
    words.update(re.findall(r'\{\s*"([a-z-]+)",\s*TS_(?:FIELD|PART)_', everything))
    words.update(re.findall(r'TS_SCHEMA\(\s*"([\w-]+)"', everything))
    words.update(re.findall(r'\{"([a-z-]+)",\s*N_\(', core))
    for name in set(re.findall(r"\.choices = ([A-Z_]+)\b", everything)):
        for items in re.findall(rf"\b{name}\[\] = \{{(.*?)\}}", everything, re.S):
            words.update(re.findall(r'"([\w-]+)"', items))
    head = (
        "/* For xgettext alone: the words of ts_term. build-aux/translations.py writes this. */\n"
    )
    return head + "".join(f'NC_("term", "{word}");\n' for word in sorted(words))


def template(names: str, terms_file: Path) -> str:
    variables = Path("po/Makevars").read_text().replace("\\\n", "")
    options = re.findall(r"^XGETTEXT_OPTIONS = (.*)", variables, re.M)[0].split()
    given = names.replace(str(TERMS), str(terms_file))
    text = output(
        "xgettext", *options, *STYLE, "--package-name=tilestage", "-f-", "-o-", given=given
    )
    text = text[text.index('msgid ""') :].replace(str(terms_file), str(TERMS))
    return re.sub(r'^"POT-Creation-Date: .*\n', "", text, flags=re.M)


def merged(catalogue: Path, fresh: Path) -> str:
    text = output("msgmerge", "--quiet", "--no-fuzzy-matching", *STYLE, catalogue, fresh)
    return output("msgattrib", "--no-obsolete", *STYLE, given=text)


def faults(catalogue: Path) -> Iterator[str]:
    for kind in ("untranslated", "only-fuzzy"):
        found = output("msgattrib", f"--{kind}", "--no-wrap", catalogue)
        for text in re.findall(r'^msgid (".+"|""\n".+")', found, re.M):
            yield f"{catalogue}:1: not translated: {text}"
    if subprocess.run(["msgfmt", "--check", "-o", "/dev/null", catalogue]).returncode:
        yield f"{catalogue}:1: msgfmt refuses it"
    for original, translation in ENTRY.findall(catalogue.read_text(encoding="utf-8")):
        if sorted(re.findall(r"\{.*?\}", original)) != sorted(re.findall(r"\{.*?\}", translation)):
            yield f"{catalogue}:1: the fields in braces differ from those of {original}"


def main(is_check: bool) -> int:
    names = output("build-aux/list-translatable")
    catalogues = sorted(Path("po").glob("*.po"))
    wanted = {TERMS: terms([Path(name) for name in names.split() if name != str(TERMS)])}
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, TERMS.name).write_text(wanted[TERMS])
        wanted[TEMPLATE] = template(names, Path(scratch, TERMS.name))
        Path(scratch, TEMPLATE.name).write_text(wanted[TEMPLATE], encoding="utf-8")
        wanted.update({path: merged(path, Path(scratch, TEMPLATE.name)) for path in catalogues})
    problems = []
    for path, text in wanted.items():
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            if is_check:
                problems.append(f"{path}:1: it is stale: run ./dev translations")
            else:
                path.write_text(text, encoding="utf-8")
    problems += [fault for path in catalogues for fault in faults(path)]
    sys.stderr.writelines(f"{problem}\n" for problem in problems)
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv))
