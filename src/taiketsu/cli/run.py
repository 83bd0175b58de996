"""`taiketsu run`: the moves of contest files."""

from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import Parameter

from taiketsu.cli import flags
from taiketsu.cli.output import complain, show, show_json
from taiketsu.core import plain_play
from taiketsu.core.scripts import Script, play_script, script_of
from taiketsu.dice import d20
from taiketsu.formats.contest_reader import read_contest
from taiketsu.formats.contest_writer import contest_data, write_contest
from taiketsu.formats.files import read_text, write_whole
from taiketsu.formats.results import result_data
from taiketsu.refusals import Ambiguous, Reason, Refusal, at
from taiketsu.text.contests import story
from taiketsu.text.language import N_
from taiketsu.text.refusals import explain


def run(
    files: Annotated[list[Path], Parameter(help=N_("Contest files, in YAML or JSON."))],
    /,
    *,
    finish: Annotated[bool, Parameter(help=N_("Play on plainly to the end."))] = False,
    save: Annotated[
        Path | None, Parameter(help=N_("Write the contest here, with its dice."))
    ] = None,
    rules: flags.Preset = None,
    option: flags.HouseRules = (),
    seed: flags.Seed = None,
    encoding: flags.Encoding = "utf-8",
    json: flags.Json = False,
    markdown: flags.Markdown = False,
) -> int:
    flags.check_one_format(json=json, markdown=markdown)
    if save and len(files) > 1:
        raise Ambiguous(Reason.SAVE_ONE_FILE)
    preset, house_rules = flags.read_preset(rules), flags.read_house_rules(option)
    repeatable = flags.read_seed(seed)
    status = 0
    for index, path in enumerate(files):
        die = d20(repeatable)  # Afresh, so that a file plays the same alone or among others.
        try:
            with at(file=str(path)):
                script = read_contest(read_text(path, encoding), rules=preset, options=house_rules)
                played = play_script(script, die)
                if finish:
                    played = played.then(plain_play.finish(played.contest, die))
        except Refusal as refusal:
            complain(explain(refusal))
            status = 1
            continue
        if save:
            _save(save, script_of(script.framing, played.events))
        if json:
            show_json(result_data(played.contest))
        else:
            print(end="\n\n" if index else "")
            show(story(*played), markdown=markdown)
    return status


def _save(path: Path, script: Script) -> None:
    if path.suffix.lower() == ".json":
        write_whole(path, msgspec.json.format(msgspec.json.encode(contest_data(script))) + b"\n")
    else:
        write_whole(path, write_contest(script).encode())
