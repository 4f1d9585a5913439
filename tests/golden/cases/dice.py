"""The whole grammar of dice: rolls, faces, bounds, odds and refusals."""

from model.dice import Dice
from model.notation import MASK64

from ..script import Case, Script
from .samplers import seed_for
from .stuck import table_of

TWO_TO_53 = "67108864*134217728"
EVERYTHING = "(4d4r1!dl1+2df)*d3-(3d6ro<3!!kh2>4)/2"

# Dice with few sides often tie, explode and are rerolled.
TEXTS = {
    "products": [
        *("1d6*2", "2d6x10", "d6X3", "d6×d4", "d20/3", "d20÷d4", "2+d6*3", "(2+d6)*3"),
        *("d20/3*3", "d20*3/2", "d%/d4/2", "d20-d6-d4", "d20-(d6-d4)", "d6*0", "0x10"),
    ],
    "signs and rounding": [
        *("-7/2", "-(7/2)", "0-7/2", "7/-2", "-7/-2", "-6/2", "0/-3", "-d20/3", "d20/-d4"),
        *("(d20-10)/(d4-5)", "(d6-3)*(d8-6)", "-d6*-d6", "2*+d6", "-(-(-d6))", "d6--(d4)"),
        *("\u2212(d6)\u2013d4*\u22122", "2d6k-1"),
    ],
    "Fudge": ["df", "4dF", "4dF+2", "4dfkh2", "4dfdh1", "4df>0", "4df<0", "4df=0", "-3df*2"],
    "rerolls": [
        *("4d4r", "4d4r1", "4d4r2", "4d4r4", "4d4r=3", "4d6r<3", "4d6r<=3", "4d6r≤3", "4d6r>4"),
        *("4d6r>=4", "4d6r≥4", "4d6r<6", "4d6r>1", "4d6r0", "4d6r7", "4d6r<1", "4d6r>6", "2d%r<51"),
        *("4dfr", "4dfr0", "4dfr1", "4dfr<1", "4dfr≥0", "3d1000000000r>500000000", "4dfr>0+1"),
    ],
    "single rerolls": [
        *("4d4ro", "4d4ro1", "4d4RO4", "4d4ro=2", "4d6ro<3", "4d6ro≥3", "4d6ro<7", "4d6ro9"),
        *("2d1ro", "4dfro", "4dfro>0"),
    ],
    "explosions": [
        *("d6!", "3d2!", "3d2!!", "3d3!r1", "3d3r2!!", "3d3r3!", "3d3r3!!", "3d3ro3!", "3d2ro!!"),
        *("3d2ro<3!", "2d%!", "0d6!", "0d6!!", "d1000000000!!"),
    ],
    "keeps and drops": [
        *("4d3k", "4d3k2", "4d3kh2", "4d3kl2", "4d3kl", "4d3d", "4d3d2", "4d3dl", "4d3dl2"),
        *("4d3dh", "4d3DH2", "4d3k0", "4d3k4", "4d3d0", "4d3dh4", "4d6dl1"),
    ],
    "keeps of explosions": [
        *("3d3!k2", "3d3!kl2", "3d3!dl1", "3d3!dh1", "3d2!k3", "3d2!d3", "3d2!dh3", "3d2!k0"),
        *("3d3!!k2", "3d3!!kl2", "3d3!!dl1", "3d3!!dh1", "3d3r3!dl1"),
    ],
    "tests": [
        *("4d6>4", "4d6>=4", "4d6≥4", "4d6<3", "4d6<=3", "4d6≤3", "4d6=6", "10d10>7", "3d6>0"),
        *("3d6≥6", "3d6<1", "3d6<6", "3d6=0", "3d6<1000000000", "(d20≥15)+2"),
    ],
    "tests with other modifiers": [
        *("4d4r1>1", "4d4r1=1", "4d4ro1>1", "4d4ro1=1", "4d4r>2>2", "4d4r>2<3", "4d3r2=2"),
        *("4d4k2>2", "4d4kl2>2", "4d4dh1<3", "4d4k2>0", "3d3>1!", "3d3>0!", "3d3>3!!"),
        *("3d3=4!!", "3d3!k2>2", "3d3!d1>1", "3d3!!dh1≥4", "3d3!r3>0", "3d3!!r3>2", "3d3!r>1"),
    ],
    "modifiers in any order": [
        *("4d4r1!k3>2", "4d4>2k3!r1", "4d4k3r1>2!", "4d4!r1>2k3", "4d4rk", "4d4!!ro", "4d4k!r"),
    ],
    "spaces": [
        *(" 4 D 4 R O < = 2 ! ! D H 1 > = 3 ", "\t( 2 d F\u3000)\xa0X\n- ( d % )\ufeff"),
        *("04d004r01k002>0000000000000000000002", EVERYTHING),
    ],
    "parts that are not ambiguous": ["+3d6>4", "(3d6>4)+(2d8>4)", "4d6 dl1", "4d6 k3", "4d6d 1"],
    "tests of a total": [
        *("(2d6)>=7", "(2d6)>7", "(2d6)<7", "(2d6)<=7", "(2d6)=7", "(2d6)≥7", "(2d6)≤7", "(d6)>0"),
        *("(d20+5)>=15", "+(d20) > = 15", "(4df)>=-1", "(d20+5)>(d20+3)", "(d6)=d6", "(3)<+d6"),
        *("(6d6>4)>=2", "((2d6)>=7)*d8", "2+((d4)=2)", "(2d6)>=(7+1)", "((d4)>2)=((d4)>2)"),
    ],
    "min and max": [
        *("max(1, d4-1)", "min(2d6,10)", "max(d8!, d6!)", "MAX (d4, d6, d8)", "min(d4,d6,d8,3)"),
        *(
            "max(d8!,d6!)>=4",
            "-max(df,df)*2",
            "2xmax(d4,2)",
            "min(max(d20-5,1),10)",
            "d6/max(1,df)",
        ),
        *("max(3d6>4,(2d6)>7)", "min(9d%,500)", "min(9d%, 400, 500)", "max(d6,1,50)", "max(1,2)"),
        "max(1,1+d2*-" * 16 + "d6" + ")" * 16,
    ],
    "texts that are nearly ambiguous": [
        *("d20>=21", "2d20kh>=20", "2d20kh>20", "2d6>13", "2d6>1", "2d6<1"),
        *("2d6>=7!!", "2d6>=1537!!", "3d6x5", "1d10 x 10", "d10x 10", "d10 x10", "d10×10", "4dfx1"),
        *(
            "(d10)x10",
            "d10!x10",
            "4-1",
            "1+-4",
            "1-4+d6",
            "d6+(1-4)",
            "1-8/2",
            "4d3dl4",
            "d6dh1",
            "d6!d",
        ),
    ],
    "a rerolled face that a sum can equal": ["2d6r2=2!!"],
    "large bounds": [
        *(TWO_TO_53, f"-{TWO_TO_53}", f"{TWO_TO_53}-d6+1", f"-{TWO_TO_53}+d6-1"),
        *("d67108864*d134217728", f"{TWO_TO_53}/-1", f"({TWO_TO_53}-d9)/d1000000000"),
        *("d1000000000!*70368", "d6/(d6-7)", "d6/(d6>0)", "d6/(2df+3)", "d6/(d6r1>1)"),
    ],
}

LONG_TEXTS = [
    "(" * 16 + "d6" + ")" * 16,
    "1+d2*-(" * 16 + "d6" + ")" * 16,
    "+".join(["(d4)"] * 200),
    "+".join("1" * 500),
    "d6×" + "1".rjust(997, "0"),
    "10000d6!dl9999",
    "10000d1000000000!!",
    "5000d6kh2500-(4999df+d2)",
]

ODDS = {
    "sums": ["7", "0d6", "d20", "2d6+1", "d8-2d4", "4df+1", "30d6", "100d2", "2d%"],
    "arithmetic": ["d6*10", "d6*d6", "(d20-10)/3", "d20/-d4", "(d6-3)*(d8-6)", f"{TWO_TO_53}-d6"],
    "rerolls": ["2d6r1", "2d6ro1", "3d6r3", "2d6ro>4", "2d6ro<7", "3dfr", "3dfro0+1"],
    "keeps": ["4d6dl1", "2d20kh", "2d20kl", "5d6dh2", "6d4r2k3", "4dfk2", "3d6k0", "12d3kl5"],
    "tests": ["10d10>7", "4d6ro1=1", "5d6k3≥5", "5d6dh1<3", "3d6>0", "4df<0"],
    "explosions": ["d6!", "2d4!!", "2d4r1!", "d4ro4!", "2d4r4!", "3d3>1!", "3d3>4!!", "d6-d4!"],
    "keeps of explosions": [
        *("2d3!k1", "2d3!kl2", "2d3!dl1", "2d3!dh1", "3d2!k2", "2d2!!k1", "2d2!!dh1"),
        *("2d3!d1>1", "2d3!dh2<3", "2d2!!kl1>3"),
    ],
    "tests of a total": [
        *("(2d6)>=7", "(2d6)>7", "(2d6)<7", "(2d6)<=7", "(2d6)=7", "(d20+5)>(d20+3)", "(d6)>6"),
        *("(d6*2)=d8", "(d6!)>=8", "((2d6)>=7)*d8"),
    ],
    "min and max": ["max(1,d4-1)", "max(d8!,d6!)", "min(2d6,d12,9)", "min(d6*10,d4-9)"],
}

# Smaller chances may read as 0.
LEAST_CHANCE = 1e-30

REFUSED = {
    "grammar": [
        *("", "()", "(d6", "d6)", "(d6))", "2(d6)", "(d6)2", "(2)d6", "d(6)", "(2d6)k1", "d6*"),
        *("*d6", "d6**2", "d6/", "d6*--2", "d6x", "d6^2", "d6%2", "d-6", "dff", "f", "3!", "3>2"),
        *("d6>", "d6<=", "d6=", "d6==3", "d6=>3", "d6<>3", "d6≥=3", "df=-1", "d6r<", "d6roo"),
        *("d6o", "d6r1 0", "4d6dhl", "4d6df", "d20+5>15", "d6!6", "d6!p", "[d6]", "d6\uff01"),
        *("d6>\u0663", "d6\u22152", "d6\u200b", "d6×" + "1".rjust(998, "0")),
    ],
    "numbers": [
        *("d6*1000000001", "d6>1000000001", "d6r1000000001", "d6ro<1000000001", f"d6={2**64 + 1}"),
        *("d0!", f"d{2**64 + 6}", "10001df", f"{2**64 + 1}d6", "5000d6*(5000d6+df)"),
        *("1d6d6", "4d6d5", "4d6dl5", "4d6dh5", "0d6d", "2d6!k3", "2d6!d3", f"4d6k{2**64 + 1}"),
        *("(" * 17 + "d6" + ")" * 17, "(" * 499 + "d6" + ")" * 499),
    ],
    "modifiers": [
        *("d6r1r2", "d6r1ro2", "d6rr", "d6!!!", "d6!r1!", "4d6k3k2", "4d6kh3dl1", "4d6d0d0"),
        *("d6>1<6", "d6r1>2>3", "4d6>2k3=4", "d6!>4", "d6!!>4", "d6! =6", "d6!<2", "d6!≥5"),
        *("d6!≤5", "df!", "4dF!!", "4dfr1!", "4dfr-1", "4dfro\u22121"),
    ],
    "two meanings": [
        *("8d6 d4", "4d6\xa0d", "4dfr+1", "d20+d4>=15", "5+d20>=15", "d20>=10+5", "2*d20>15"),
        *("-3d6>4", "3d6>4+2d8>4", "3d6>4+(2d8>4)", "(3d6>4)+2d8>4", "(3d6>4+1)*2"),
    ],
    "a count or a total": [
        *("2d6>=7", "3d6<=12", "4d6dl1>=15", "3d6>6", "3d6≤6", "3d3>3!", "2d6=7", "2d6r6=6"),
        *("2d6>12", "2d6<12", "4df>=2", "d6>=8!", "2d6<=768!!", "2d6>768!!"),
    ],
    "explosions, ranges and drops": [
        *("5d10x10", "5D10X10", "5d10kh3x10", "d%x100", "2+d6x06", "5d10x10d1"),
        *("1-4", "1 - 4", "10\u201320", "0-3", "3-3", "1-4x10", "2-8+1", "(1-4)*10", "max(1-4,0)"),
        *("d20d", "d20dl", "d20dh", "d6d1", "4d3d4", "d6!!d", "3d2!!d3", "2+d20d+1"),
    ],
    "totals, min and max": [
        *("(2d6)>=", "(2d6)>=7+1", "(2d6)>=7*2", "1+(2d6)>=7", "-(2d6)>=7", "(2d6)>=7>=1"),
        *("(2d6)>=2d6>3", "(d6)(d6)>1", "max", "max()", "max(d6)", "max(d6,)", "max(d6 d4)"),
        *("max d6,d4", "m ax(1,2)", "(1,2)", "1,2", "max(1,2", "max(d6,1,500)", "min(1,000,d6)"),
        *("max(1," * 17 + "1" + ")" * 17, "d6/max(0,d6-1)", "d6/((d6)>0)", "max(1+3d6>4,2)"),
    ],
    "no end": [
        *("d1r", "d1r1", "d6r<7", "d6r>0", "d6r≥1", "d6r≤6", "dfr<2", "0d1r", "d1!", "d1!!"),
        *("d1ro!", "d2r1!", "d6r<6!!", "0d1!"),
    ],
    "bounds": [
        *("1/0", "d6/-0", "d6/(d6-1)", "d6/(d6-6)", "d6/df", "d6/dfr0", "d6/0d6", "d6/(d6>1)"),
        *("d6/(d2*2-3)", "d6/(1/2)", "d6/(d6>0!)", "d6/(d6ro1>1)", "0*(1/0)"),
        *(f"{TWO_TO_53}+1", f"-{TWO_TO_53}-1", f"{TWO_TO_53}+df", f"{TWO_TO_53}+1-1"),
        *(f"{TWO_TO_53}*2*0", f"({TWO_TO_53})*({TWO_TO_53})", "d1000000000!*70369"),
        "d1000000000!!*-70369",
    ],
}


def start(s: Script, text: str) -> Dice:
    s.step("Dice.new", text)
    s.step("Dice.min")
    s.step("Dice.max")
    dice: Dice = s.objects.current["Dice"]
    return dice


def rolls(s: Script, engine: str, texts: list[str]) -> None:
    for text in texts:
        s.new(engine, seed_for(text))
        start(s, text)
        s.step("Dice.faces", times=4)
        s.step("Dice.roll", times=4)
        s.fill(100, "Dice.roll")
        s.draw(2, "roll", text)
        s.digest(20, "roll", text)
        s.position()


def long_texts(s: Script) -> None:
    s.new("sfc32", 1)
    for text in LONG_TEXTS:
        start(s, text)
        s.fill(2, "Dice.roll")
        s.position()


def most_operands(s: Script) -> None:
    """An argument, a sum, a product and a sign wait at each level of brackets."""
    s.new("sfc32", 1)
    start(s, "d4+1*-" + "max(-99,d4+1*-" * 16 + "d6" + ")" * 16)
    s.step("Dice.roll", times=4)


def large_numbers(s: Script) -> None:
    """A number has no faces, and so needs no room for them."""
    s.new("sfc32", 1)
    s.step("Dice.new", "d6" + "+1000000000" * 90)
    s.step("Dice.faces")


def million(s: Script) -> None:
    s.new("sfc32", 1)
    s.step("Dice.new", "d6!")
    s.fill(1_000_000, "Dice.roll")
    s.position()


def stuck(s: Script, word: int) -> None:
    s.new(table_of(word), 0)
    for text in ("d6!", "d6!!", "2d6r1", "2d6r6", "2d6ro6", "3d6kl2", "3d6dl1", "3df"):
        s.step("Dice.new", text)
        s.step("Dice.faces")
        s.position()
    for text in ("2d6!", "2d6!!", "2d6!dl1", "2d6!!k1", "2d6>5!", "2d6=768!!", "d6ro6!", "d6r6!"):
        start(s, text)
        s.step("Dice.roll")
        s.fill(2, "Dice.roll")
        s.position()


def copies(s: Script) -> None:
    s.new("sfc32", 1)
    s.step("Dice.new", EVERYTHING)
    s.step("Dice.clone")
    s.step("Dice.roll", times=3)
    s.step("Dice.equals")
    for text in (EVERYTHING, "4d6k3", "4d6k3", "4d6kl3", "4d6kl3+1", "4d6!kl3+1"):
        s.step("Dice.new", text)
        s.step("Dice.equals")


def about(s: Script, exact: float, step: str, *args: int) -> None:
    if not 0 < abs(exact) < LEAST_CHANCE:
        s.step(step, *args, sign="~" if exact else "=")


def odds(s: Script, texts: list[str]) -> None:
    for text in texts:
        dice = start(s, text)
        about(s, dice.mean(), "Dice.mean")
        likely = [x for x in dice.totals() if dice.pmf(x) >= LEAST_CHANCE]
        if likely == dice.totals():
            s.step("Dice.totals")
        middle = likely[len(likely) // 2]
        for x in sorted({dice.min - 1, *likely[:2], middle, middle + 1, likely[-1], dice.max + 1}):
            about(s, dice.pmf(x), "Dice.pmf", x)
            about(s, dice.cdf(x), "Dice.cdf", x)


def far_totals(s: Script) -> None:
    dice = start(s, "d6-3")
    for x in (-(2**63), -(2**32), 2**32, 2**63 - 1):
        about(s, dice.pmf(x), "Dice.pmf", x)
        about(s, dice.cdf(x), "Dice.cdf", x)


def longest_explosions(s: Script) -> None:
    """A die stops after 128 rolls, which these reach with a chance of 1e-16."""
    for text, totals in [
        ("d2ro1!", (255, 256)),
        ("d2ro1!!", (255, 256)),
        ("d2ro1>1!", (127, 128)),
        ("2d2ro1!!kh", (255, 256)),
        ("d2ro1!kl", (1, 2)),
        ("d2ro1!dl", (252, 254)),
    ]:
        dice = start(s, text)
        for x in totals:
            about(s, dice.pmf(x), "Dice.pmf", x)


def costly_odds(s: Script) -> None:
    s.new("sfc32", 1)
    start(s, "10000d1000000000")
    s.refused("Dice.pmf", 5 * 10**12)
    s.refused("Dice.cdf", 5 * 10**12)
    s.refused("Dice.mean")
    s.refused("Dice.totals")
    s.step("Dice.roll")


def refusals(s: Script, texts: list[str]) -> None:
    s.new("sfc32", 1)
    for text in texts:
        s.refused("Dice.new", text)
        s.refused("Rng.roll", text, in_bulk=True)
    s.token()


CASES = [
    *(Case(f"Dice: rolls with {title}", rolls, ("sfc32", each)) for title, each in TEXTS.items()),
    *(
        Case(f"Dice on {engine}", rolls, (engine, [EVERYTHING, "3d1000000000r<400000000"]))
        for engine in ("sfc32-wide", "minstd", "xoshiro256++")
    ),
    Case("Dice: the longest texts and the largest pools", long_texts),
    Case("Dice: the most operands that can wait", most_operands),
    Case("Dice: faces beside many large numbers", large_numbers),
    Case("Dice: a million rolls", million),
    *(Case(f"Dice: stuck at {word:#x}", stuck, (word,)) for word in (0, MASK64)),
    Case("Dice and their copies", copies),
    *(Case(f"Dice: odds with {title}", odds, (each,)) for title, each in ODDS.items()),
    Case("Dice: odds of totals far out of bounds", far_totals),
    Case("Dice: odds of the longest explosions", longest_explosions),
    Case("Dice: odds that cost too much", costly_odds),
    *(Case(f"Refusals of dice: {title}", refusals, (each,)) for title, each in REFUSED.items()),
]
