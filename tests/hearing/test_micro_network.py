import numpy as np
import pytest
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from edged.audio.sound import silence
from edged.hearing.micro_network import MicroNetwork


@pytest.mark.models
@pytest.mark.parametrize("word", Model)
async def test_it_scores_as_the_library_does_even_after_a_reset(speak, word):
    library, ours = MicroWakeWord.from_builtin(word), MicroNetwork(MicroWakeWord.from_builtin(word))
    sound = np.concatenate([silence(1), await speak(library.wake_word), silence(0.5)])
    features = list(
        MicroWakeWordFeatures().process_streaming((sound * 32767).astype("<i2").tobytes())
    )

    for count in (len(features) // 3 * 3 - 1, len(features)):
        expected = [library.process_streaming_prob(each) for each in features[:count]]
        assert [ours.probability(each) for each in features[:count]] == pytest.approx(expected)
        assert max(expected) > 0.01
        library.reset()
        ours.reset()
