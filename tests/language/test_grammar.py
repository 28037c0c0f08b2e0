import json

import llguidance
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edged.english.words import words
from edged.language.calls import Call, parse, write
from edged.language.grammar import grammar_for
from edged.language.prompt import OPENING

END = 256


class Bytes:
    """A tokenizer with a token for each byte, which needs no model."""

    eos_token_id = END
    bos_token_id = None
    tokens = (*(bytes([byte]) for byte in range(END)), b"\xff<end>")
    special_token_ids = (END,)

    def __call__(self, text):
        return list(text if isinstance(text, bytes) else text.encode())


TOKENIZER = llguidance.LLTokenizer(llguidance.TokenizerWrapper(Bytes()), slices=[])


def allows(sentence, written):
    matcher = llguidance.LLMatcher(TOKENIZER, grammar_for(sentence.split()), log_level=0)
    return matcher.consume_tokens(Bytes()(written.removeprefix(OPENING))) and matcher.is_accepting()


def test_allows_what_the_model_is_taught_to_write():
    calls = [Call("off", "desk lamp", room="here"), Call("list", "add", items=("tea", "rice"))]

    assert allows("desk lamp off and buy tea rice", write(calls))


@pytest.mark.parametrize(
    "written",
    [
        '[{"off":" floor lamp"}]',
        '[{"off":" lamp desk"}]',
        '[{"explode":" lamp"}]',
        '[{"off":" lamp","items":[" desk"]}]',
        '[{"off":""}]',
    ],
)
def test_refuses_what_is_not_a_call_about_the_sentence(written):
    assert not allows("desk lamp off", written)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=40), st.randoms(use_true_random=False))
def test_whatever_the_grammar_allows_is_valid(text, random):
    said = words(text) or ["lamp"]
    matcher = llguidance.LLMatcher(TOKENIZER, grammar_for(said))
    written = bytearray()
    while not matcher.is_stopped():
        written.append(
            random.choice([b for b, ok in enumerate(matcher.compute_logit_bias()) if ok])
        )
        matcher.consume_token(written[-1])

    output = OPENING + written.decode()
    assert len(parse(output, " ".join(said))) == len(json.loads(output))
