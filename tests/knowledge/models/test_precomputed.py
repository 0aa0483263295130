import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from knowledge.models.encoders import Embedder
from knowledge.models.precomputed import Precomputed, write_precomputed


@given(st.dictionaries(st.text(), st.lists(st.floats(-8, 8, width=32), min_size=3, max_size=3), min_size=1), st.text())
def test_each_text_gets_its_own_output_back_and_another_text_gets_none(tmp_path_factory, outputs, other):
    path = tmp_path_factory.mktemp("precomputed") / "outputs.npy"
    write_precomputed(path, {text: np.float32(output) for text, output in outputs.items()})
    found = Precomputed(path).get([other, *outputs])
    assert found.keys() == outputs.keys()
    for text, output in outputs.items():
        np.testing.assert_allclose(found[text], output, rtol=1e-3, atol=1e-7)


def test_only_an_edited_text_is_computed(models, tmp_path):
    texts, path = ["the hub is off", "the hub is on"], tmp_path / "outputs.npy"
    real = models.embedder.embed(texts)
    write_precomputed(path, {texts[0]: real[0]})
    embedder = Embedder(models.embedder.checkpoint, tmp_path / "empty", precomputed=Precomputed(path))
    np.testing.assert_allclose(embedder.embed(texts), real, atol=1e-3)
    assert embedder.computed == 1
