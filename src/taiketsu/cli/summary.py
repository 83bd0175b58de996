"""`taiketsu summary`: the rules summary as a PDF."""

from taiketsu.cli import flags
from taiketsu.formats.files import write_whole
from taiketsu.paper.printing import Paper, summary_pdf


def summary(
    *,
    output: flags.Output,
    paper: flags.Paper = "a4",
    rules: flags.Preset = None,
    option: flags.HouseRules = (),
) -> None:
    size = flags.read_choice("--paper", paper, Paper)
    write_whole(output, summary_pdf(flags.read_rules(rules, option), size))
