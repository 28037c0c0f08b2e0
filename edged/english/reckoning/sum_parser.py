"""Reads a spoken sum as a tree, by recursive descent. Every word must be accounted for."""

import re
from fractions import Fraction

from edged.english.reckoning.figures import Words, is_a_simple_fraction
from edged.english.reckoning.measures import Amount, take_amount
from edged.english.reckoning.sums import Op, Sum, Term
from edged.english.reckoning.units import INGREDIENTS, SMALL_CHANGE

_TABLES = "twos threes fours fives sixes sevens eights nines tens elevens twelves".split()
_OPENING = r"^(?:(?:what's|what is|what are|how much is|calculate|work out|how many times does) )+"
_CLOSING = (
    r"(?: (?:equals?|makes?|is|please|each|in total|altogether|tip"
    r"|as a (?:decimal|fraction)|in decimals?))+$"
)
_TIMES = "times(?: by)?|timesed by|x|multiplied by|multiply by|lots of|by"
_DIVIDED = "(?:divided?|split|shared)(?: equally| evenly)? (?:by|between|among|amongst)"
_DIVIDED += "|over|out of|between|among"
_MINUS = "minus|less|take away|takeaway|subtract|take off"
_AMONG = "(?:equally |evenly )?(?:by|between|among|amongst|into|in)"
_PERCENTAGE = "(?:what |as a |as |in |a )?percent(?:age)?"
_NTH = {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "tenth": 10}
_SCALED = {"triple": 3, "treble": 3, "quadruple": 4}

# Forms in which the words between two sums do not say alone what is done with them.
_FORMS = (
    (rf"{_PERCENTAGE} of (?P<b>.+) is (?P<a>.+)", Op.AS_PERCENT_OF),
    (rf"{_PERCENTAGE} is (?P<a>.+?) (?:out )?of (?P<b>.+)", Op.AS_PERCENT_OF),
    (r"(?P<a>.+?) (?:is what|as a) percent(?:age)? of (?P<b>.+)", Op.AS_PERCENT_OF),
    (r"(?P<a>.+?) (?:out of|over|of) (?P<b>.+) (?:as a|as|in) percent(?:age)?", Op.AS_PERCENT_OF),
    (r"difference between (?P<a>.+) and (?P<b>.+)", Op.DIFFERENCE),
    (r"(?:add|increase) (?P<a>.+) by (?P<b>.+)", Op.PLUS),
    (r"add (?P<b>.+?) (?:on to|onto|to) (?!power)(?P<a>.+)", Op.PLUS),
    (r"(?P<b>.+) more than (?P<a>.+)", Op.PLUS),
    (r"(?:reduce|decrease) (?P<a>.+) by (?P<b>.+)", Op.MINUS),
    (r"(?:subtract|take away|take) (?P<b>.+?) (?:away from|from|off) (?P<a>.+)", Op.MINUS),
    (r"(?P<b>.+) less than (?P<a>.+)", Op.MINUS),
    (r"(?P<a>.+) with (?P<b>.+) off", Op.MINUS),
    (r"(?:multiply|times|product of) (?P<a>.+?) (?:by|and|with|times) (?P<b>.+)", Op.TIMES),
    (rf"(?:divide|split|share) (?P<a>.+?) {_AMONG} (?P<b>.+?)(?: ways| parts)?", Op.DIVIDED),
    (r"(?:divide |split |share )?(?P<a>.+?)(?: split)? (?P<b>\d+) ways", Op.DIVIDED),
    (r"(?P<b>.+) (?:go|goes|fit|fits) into (?P<a>.+)", Op.DIVIDED),
)


class _NotASumError(ValueError):
    pass


def read_sum(said: str) -> Term | None:
    """None unless every word is understood. `said` is plain, with its symbols as words."""
    said = re.sub(_CLOSING, "", re.sub(_OPENING, "", said))
    said = re.sub(r"\bthe | (?:people|persons|of us|friends)\b", "", said)
    said = said.replace("per cent", "percent")
    said = re.sub(
        rf"\b(?:{'|'.join(_TABLES)})\b", lambda found: f"times {_TABLES.index(found[0]) + 2}", said
    )
    if not re.search(rf" {_AMONG} ", said):  # Set apart, "ninety four ways" is not 94.
        said = re.sub(r"(?: split)? (?=\w+ ways$)", " split ", said)
    text = re.sub(r"\b[\d.]+(?:/[\d.]+)+", _slashes, Words(said).rest)
    if listed := re.fullmatch(r"(?:average|mean) of (.+)", text):
        return _average(Words(listed[1]))
    for pattern, op in _FORMS:
        found = re.fullmatch(pattern, text)
        if found and (first := _whole(found["a"])) and (second := _whole(found["b"])):
            return Sum(op, (first, second))
    if share := re.fullmatch(r"(.+) (?:as a|as|in) percent(?:age)?", text):
        term = _whole(share[1])
        return term and Sum(Op.AS_PERCENT_OF, (term, Amount(Fraction(1))))
    return _whole(re.sub(r"^(?:add up|add together|add|sum of|total of) ", "", text))


def wants_fraction(said: str, answer: Fraction, had_fractions: bool) -> bool:
    """If the sum asks for one, or was in fractions and comes to a simple one."""
    is_natural = had_fractions and is_a_simple_fraction(abs(answer))
    return "fraction" in said or (is_natural and "decimal" not in said)


def _slashes(found: re.Match[str]) -> str:
    """3/4 is a number, and 12/4 a division."""
    parts = found[0].split("/")
    is_a_share = len(parts) == 2 and "." not in found[0] and int(parts[0]) < int(parts[1])
    return found[0] if is_a_share else " over ".join(parts)


def _average(words: Words) -> Term | None:
    amounts = []
    while found := take_amount(words):
        amounts.append(found[0])
        words.take("and")
    return Sum(Op.AVERAGE, tuple(amounts)) if len(amounts) > 1 and not words.rest else None


def _whole(text: str) -> Term | None:
    words = Words(text)
    try:
        term = _sum(words)
    except _NotASumError:
        return None
    return None if words.rest else term


def _sum(words: Words) -> Term:
    term = _product(words, _signed(words))
    while True:
        if words.take("(?:and )?then(?: all)?|all"):  # It closes a bracket round all before it.
            term = _product(words, _raised(words, term))
        elif words.take("plus|and add|add|added to|and"):
            term = Sum(Op.PLUS, (term, _product(words, _signed(words))))
        elif words.take(_MINUS):
            term = Sum(Op.MINUS, (term, _product(words, _signed(words))))
        else:
            return term


def _product(words: Words, term: Term) -> Term:
    while True:
        if words.take(_TIMES) or words.rest.startswith("open bracket"):
            term = Sum(Op.TIMES, (term, _signed(words)))
        elif words.take(_DIVIDED):
            term = Sum(Op.DIVIDED, (term, _signed(words)))
        else:
            return term


def _signed(words: Words) -> Term:
    """A term with any word before it that acts on it: "double", "the root of", "half of"."""
    if words.take("double|twice"):
        return Sum(Op.DOUBLE, (_signed(words),))
    if scaled := words.take("|".join(_SCALED)):
        return Sum(Op.TIMES, (Amount(Fraction(_SCALED[scaled[0]])), _signed(words)))
    if words.take(r"halve|half(?= \d)"):
        return Sum(Op.OF, (Amount(Fraction(1, 2), None, True), _signed(words)))
    if root := words.take("(?:square |(cubed?) )?root(?: of)?|sqrt"):
        return Sum(Op.CUBE_ROOT if root[1] else Op.SQUARE_ROOT, (_signed(words),))
    if power := words.take("(square|cube)(?: of)?"):
        return Sum(Op.POWER, (_signed(words), Amount(Fraction(2 + (power[1] == "cube")))))
    if words.take("minus|negative"):
        # "Minus three squared" is 9 to anyone who says it aloud.
        term = Sum(Op.NEGATIVE, (_atom(words),)) if words.rest[:1].isdigit() else None
        return _raised(words, term) if term else Sum(Op.NEGATIVE, (_signed(words),))
    return _raised(words, _atom(words))


def _raised(words: Words, term: Term) -> Term:
    """A term with the words after it that act on it: "squared", "percent of 80"."""
    while True:
        if power := words.take("squared|cubed"):
            term = Sum(Op.POWER, (term, Amount(Fraction(2 + (power[0] == "cubed")))))
        elif nth := words.take(rf"(?:raised )?to (?:(\d+)th|({'|'.join(_NTH)}))(?: power)?"):
            term = Sum(Op.POWER, (term, Amount(Fraction(nth[1] or _NTH[nth[2]]))))
        elif words.take("(?:raised )?to power(?: of)?|raised to"):
            term = Sum(Op.POWER, (term, _signed(words)))
        elif words.take("factorial"):
            term = Sum(Op.FACTORIAL, (term,))
        elif words.take("doubled"):
            term = Sum(Op.DOUBLE, (term,))
        elif words.take("tripled|trebled"):
            term = Sum(Op.TIMES, (term, Amount(Fraction(3))))
        elif words.take("halved"):
            term = Sum(Op.DIVIDED, (term, Amount(Fraction(2))))
        elif words.take("percent"):
            term = Sum(Op.PERCENT, (term,))
        elif _is_a_share(term) and words.take("off(?: of)?|discount on"):
            return Sum(Op.OFF, (term, _signed(words)))
        elif _is_a_share(term) and words.take("(?:tip |tax |vat )?(?:of|on)|tip for"):
            return Sum(Op.OF, (term, _signed(words)))
        else:
            return term


def _is_a_share(term: Term) -> bool:
    if isinstance(term, Sum):
        return term.op == Op.PERCENT
    return term.unit is None and term.value.denominator > 1


def _atom(words: Words) -> Term:
    if words.take("open brackets?"):
        term = _sum(words)
        if not words.take("close brackets?"):
            raise _NotASumError
        return term
    if words.take("pi"):
        return Sum(Op.PI)
    words.take(r"an?(?= [\d.]+ (?:and a half )?percent)")
    before = words.rest
    if not (found := take_amount(words)) or not re.match(r"an? |[\d]|half|quarter|third", before):
        raise _NotASumError
    amount = found[0]
    has_change = amount.unit and (amount.unit in SMALL_CHANGE or amount.unit.name == "pound")
    if has_change and (change := words.take(r"(?:and )?(\d\d?) (?:pence|p|cents?)|(\d\d)")):
        return Amount(amount.value + Fraction(int(change[1] or change[2]), 100), amount.unit)
    if amount.unit:
        words.take(rf"(?:of )?(?:{'|'.join(sorted(INGREDIENTS, key=len, reverse=True))})")
    return amount
