import random

import numpy as np
import pytest

from atlas.local_models import PRECOMPUTED
from evals.training.precomputing import shared_fits, shared_inputs


@pytest.mark.slow
def test_the_shipped_outputs_are_those_of_the_models_for_todays_wording(broadband):
    folder = broadband.settings().cache_dir
    shared = shared_inputs(folder)
    assert {*PRECOMPUTED.glob("*.npy")} == {precomputed.path for _, precomputed, _ in shared}, "Run `make precomputed`."
    for model, precomputed, inputs in shared:
        assert len(precomputed.get(inputs)) == len(precomputed) == len(inputs), "Run `make precomputed`."
        sample = random.Random(0).sample(inputs, 40)
        real = type(model)(model.checkpoint, folder).outputs(sample, "Checking")
        np.testing.assert_allclose(model.outputs(sample, "Checking"), real, rtol=1e-3, atol=1e-4)


@pytest.mark.slow
def test_the_shipped_weights_are_those_that_todays_examples_and_code_give(broadband):
    shared = shared_fits(broadband.settings().cache_dir)
    assert {*PRECOMPUTED.glob("fits/*")} == shared.keys(), "Run `make precomputed`."
    for path, fit in shared.items():
        np.testing.assert_allclose(np.load(path), fit(), atol=1e-3)
