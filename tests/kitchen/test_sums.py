import random
from fractions import Fraction

import pytest

from edged.language import say

SUMS = {
    "twelve times nine": "12 times 9 is 108.",
    "2 plus 3 times 4": "2 plus 3 times 4 is 14.",
    "2 plus 3 all times 4": "2 plus 3, all times 4, is 20.",
    "2 plus 3 then divide by 5": "2 plus 3, all divided by 5, is 1.",
    "100 take away 20 minus 30": "100 minus 20 minus 30 is 50.",
    "subtract 3 from 10": "10 minus 3 is 7.",
    "seven eights": "7 times 8 is 56.",
    "how many times does 4 go into 20": "20 divided by 4 is 5.",
    "divide 10 by 3": "10 divided by 3 is about 3.333.",
    "0.1 plus 0.2": "0.1 plus 0.2 is 0.3.",
    "zero point oh five times 100": "0.05 times 100 is 5.",
    "two point five million plus one": "2,500,000 plus 1 is 2,500,001.",
    "5 million 200 thousand minus a thousand": "5,200,000 minus 1000 is 5,199,000.",
    "half a dozen times 3": "6 times 3 is 18.",
    "half of a hundred": "Half of 100 is 50.",
    "half of 10 plus 4": "Half of 10, plus 4, is 9.",
    "a third of 250": "A third of 250 is 83 and a third.",
    "two and a half times six": "2 and a half times 6 is 15.",
    "one hundred and two thirds times 3": "100 and 2 thirds times 3 is 302.",
    "three eighths as a decimal": "3 eighths is 0.375.",
    "0.35 as a fraction": "0.35 is 7 over 20.",
    "double three quarters of a cup": "Double 3 quarters of a cup is 1 and a half cups.",
    "half of a cup and a half": "Half of 1 and a half cups is 3 quarters of a cup.",
    "half of 350 grams of flour": "Half of 350 grams is 175 grams.",
    "the square root of 144": "The square root of 144 is 12.",
    "the square root of 2": "The square root of 2 is about 1.414.",
    "the cube root of minus 27": "The cube root of minus 27 is minus 3.",
    "minus three squared": "Minus 3, all squared, is 9.",
    "ten to the fourth power": "10 to the power of 4 is 10,000.",
    "2 to the power of 64": "2 to the power of 64 is about 18.45 quintillion.",
    "15 percent of 80": "15 percent of 80 is 12.",
    "a twelve and a half percent tip on 80": "12 and a half percent of 80 is 10.",
    "15 percent off 80": "15 percent off 80 is 68.",
    "80 plus 15 percent": "80 plus 15 percent is 92.",
    "take 10 percent off 80": "80 minus 10 percent is 72.",
    "what percent of 80 is 12": "12 as a percentage of 80 is 15 percent.",
    "17 out of 20 as a percentage": "17 as a percentage of 20 is 85 percent.",
    "split 90 between 4 people": "90 divided by 4 is 22.5.",
    "split ninety four ways": "90 divided by 4 is 22.5.",
    "the average of 50, 100 and 150": "The average of 50, 100 and 150, is 100.",
}
SYMBOLS = {
    "12 x 9": "12 times 9 is 108.",
    "7*8": "7 times 8 is 56.",
    "5+3": "5 plus 3 is 8.",
    "5-3": "5 minus 3 is 2.",
    "5 -3": "5 minus 3 is 2.",
    "5 + 3 =": "5 plus 3 is 8.",
    "12 ÷ 4": "12 divided by 4 is 3.",
    "12/4": "12 divided by 4 is 3.",
    "6 / 3/4": "6 divided by 3 quarters is 8.",
    "3/4 + 1/8": "3 quarters plus an eighth is 7 eighths.",
    "1½ + ¼": "1 and a half plus a quarter is 1 and 3 quarters.",
    "1-1/2 times 2": "1 and a half times 2 is 3.",
    "two-thirds of ninety-nine": "2 thirds of 99 is 66.",
    "1,200 / 2.5": "1200 divided by 2.5 is 480.",
    "-4 * -2": "Minus 4 times minus 2 is 8.",
    "3²": "3 squared is 9.",
    "2^6/8": "2 to the power of 6 divided by 8 is 8.",
    "√ 16 + 9": "The square root of 16, plus 9, is 13.",
    "(2+3)*4": "2 plus 3, all times 4, is 20.",
    "100 - (20 - 30)": "100 minus the result of 20 minus 30 is 110.",
    "£20 split 3 ways": "20 pounds divided by 3 is about 6 pounds and 67 pence.",
    "a 15% tip on $64": "15 percent of 64 dollars is 9 dollars and 60 cents.",
}
REFUSED = {
    say.kitchen.NOT_A_SUM: [
        *("5 3", "42", "5 < 3", "5 % 3", "5 | 3", "1e5 + 1", "10:30 plus 5", "(2 + 3", "5 plus"),
        *("the sine of 30", "3 apples times 2 pears", "__import__('os').getpid()"),
    ],
    say.kitchen.BY_ZERO: ["5 divided by 0", "1/0", "0 to the power of minus 1"],
    say.kitchen.NO_ANSWER: ["the square root of minus 4"],
    say.kitchen.MIXED_UNITS: ["2 cups plus 3 grams", "£3 + $4"],
    say.kitchen.OUT_OF_RANGE: ["9^9^9", "9^9^9^9^9", "0.5^99999999", "999999999 factorial"],
    say.kitchen.TOO_LONG: ["1 plus " * 60 + "1", "(" * 400 + "1 + 1"],
}


@pytest.mark.parametrize(("said", "reply"), (SUMS | SYMBOLS).items())
async def test_says_the_sum_back_with_its_answer(ask, said, reply):
    assert await ask(f"What's {said}?", "calculate", said) == reply


@pytest.mark.parametrize(
    ("said", "reason"), [(said, reason) for reason, sums in REFUSED.items() for said in sums]
)
async def test_gives_no_answer_rather_than_a_wrong_one(ask, said, reason):
    assert await ask(f"What's {said}?", "calculate", said) == str(reason)


async def test_typed_sums_come_to_what_fractions_make_of_them(ask):
    chance = random.Random(1)

    def some_sum(depth):
        if not depth:
            number = chance.randint(1, 40)
            return str(number), Fraction(number)
        (left, a), (right, b) = some_sum(depth - 1), some_sum(chance.randrange(depth))
        sign, value = chance.choice([("+", a + b), ("-", a - b), ("*", a * b)])
        gap = chance.choice(["", " "])
        return f"({left}{gap}{sign}{gap}{right})", value

    for _ in range(100):
        text, value = some_sum(3)
        answer = (await ask(f"what is {text}", "calculate", text)).rpartition(" is ")[2]
        assert int(answer.replace("minus ", "-").replace(",", "").strip(".")) == value, text


async def test_asks_for_the_sum_and_reads_the_symbols_of_the_answer(house):
    await house.start()

    assert await house.say("do a sum => calculate") == "What shall I work out?"
    assert await house.say("6*7 => answer='6 7'") == "6 times 7 is 42."
