"""The help that a chat tool shows. Tools put it into HTML, so nothing in it may open a tag."""

from taiketsu.text.language import N_, _

EXAMPLES = {
    "HQ17v14": N_("a simple contest, 17 against 14"),
    "HQ5W+3v11W2": N_("with masteries and modifiers"),
    "HQ17vH": N_("against a class: VL, L, M, H, VH or NI"),
    "HQ17v14@18P1,3": N_("read the dice 18 and 3 again, with 1 hero point on the first"),
    "HQE17v14": N_("one exchange of an extended contest"),
    "HQE17Rv14D[3,1]": N_("R is a risky gambit, D a defensive response, and [ ] the RP taken"),
    "HQC17v14[3,4]": N_("an exchange in a climax"),
    "HQG17,5W,13v14": N_("a group simple contest against one resistance"),
    "HQG17,5Wv14,20": N_("the same, paired in order"),
    "HQAS17vH": N_("an assist; without v, against Moderate"),
    "HQAU17": N_("an augment"),
    "HQP17v14": N_("the chances of victory, without a roll"),
    "HQ17v14#hqg": N_("by another preset: hq2-book, hq2-basic or hqg"),
    "SHQ17v14": N_("S makes any roll secret, and what follows a space is a comment"),
    "2D6+1": N_("everyday dice, with + - * / and brackets"),
    "3D6/2U": N_("division rounds down; U rounds up, and R to the nearest"),
    "1D20<=13": N_("against a target"),
    "4D6KH3": N_("keep or drop dice: KH, KL, DH or DL"),
    "5B6>=4": N_("count successes"),
    "D66": N_("two dice as tens and units"),
    "D66S": N_("the same, with the lower die first"),
    "choice[A,B,C]": N_("pick one"),
    "choice2[A-F]": N_("pick two, here from a range"),
    "C(17+6)": N_("calculate, without a roll"),
    "x3 HQ17v14": N_("repeat a command"),
}


def help_message() -> str:
    lines = (f"{command} : {_(meaning)}" for command, meaning in EXAMPLES.items())
    return "\n".join([_("Contests of HeroQuest 2nd edition (unofficial)"), *lines])
