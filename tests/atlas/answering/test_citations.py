import pytest

from atlas.answering.citations import with_names_read
from atlas.turn import Turn


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("The fee is £7.50, as stated in [1], [2], and [4].", "The fee is £7.50, as stated in our help articles."),
        ("According to [2] and [1], you can.", "According to our help articles, you can."),
        ("Yes, according to article [4], you can.", "Yes, according to our help article, you can."),
        ("It takes 10 days, as per [2].", "It takes 10 days, as per our help article."),
        ("Based on [account facts], you pay £22.", "Based on your account, you pay £22."),
        ("Follow the articles [2], [3], and [4] to return it.", "Follow the articles to return it."),
        ("Switch it on [1] and log in [2].", "Switch it on and log in."),
        ("Restart the hub (see [1]).", "Restart the hub."),
        ("Restart the hub (see [1] and [2]).", "Restart the hub."),
        ("It is free (according to [1]), and quick (as stated in article [2]).", "It is free, and quick."),
        ("It is free (or cheap, according to [1]).", "It is free (or cheap, according to our help article)."),
        ("[1] says that it is free.", "Our help article says that it is free."),
        ("No. Articles [1] and [2] rule it out.", "No. Our help articles rule it out."),
        ("It is free. [1] and [2] It is quick.", "It is free. It is quick."),
        ("It is free.\nSources: 1, 2", "It is free."),
        ("It is 16p per minute [1][2].", "It is 16p per minute."),
    ],
)
def test_a_sentence_is_still_whole_without_its_citation_marks(written, shown):
    assert with_names_read(written, Turn.model_construct(retrieval=None)).text == shown
