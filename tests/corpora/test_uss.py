import pytest

import callersim

TEXT = (
    "\nUSER\tA table, please.\tRestaurant-Inform\t3,4,3\n"
    "SYSTEM\tNone is free.\tBooking-NoBook\t\n"
    "USER\tOh.\t\t2,2\n"
    "USER\tOVERALL\t\t2,1\n"
    "\nUSER\tHello.\tgeneral-greet\t3\n"
)


@pytest.mark.parametrize("text", [TEXT, "\ufeff" + TEXT.replace("\n", "\r\n"), TEXT + "\n\n\n"])
def test_a_rating_goes_with_the_prompt_before_it(write, text):
    first, second = callersim.read_calls(write("uss.txt", text))
    assert [(t.system.text, t.user.text, t.rating) for t in first.turns] == [
        ("", "A table, please.", (3, 4, 3)),
        ("None is free.", "Oh.", (2, 2)),
    ]
    assert first.turns[1].system.acts == (callersim.Act("canthelp"),)
    assert (first.rating, second.rating, second.id) == ((2, 1), None, "1")


@pytest.mark.parametrize(("wrong", "line"), [(("2,2", "2,9"), 4), (("SYSTEM", "BOT"), 3)])
def test_a_bad_line_is_named(write, wrong, line):
    with pytest.raises(callersim.InputError, match=f"uss.txt, line {line}"):
        list(callersim.read_calls(write("uss.txt", TEXT.replace(*wrong))))


def test_a_model_learns_from_the_prompts_words_and_is_of_no_use_live(write, tmp_path):
    block = "USER\tHi.\t\t3\nSYSTEM\t{}\t\t\nUSER\tWell.\t\t{}\n\n"
    path = write(
        "u.txt", (block.format("Sorry, no.", "1,2,2") + block.format("Done!", "4,5,4")) * 150
    )
    model = callersim.train_satisfaction(path)
    sorry, done, *_ = callersim.read_calls(path)
    assert model.ratings(sorry)[1] <= 2 and model.ratings(done)[1] >= 4
    model.save(tmp_path / "m.yaml")
    with pytest.raises(callersim.InputError, match="live prompts have no words"):
        callersim.Conversation(satisfaction=tmp_path / "m.yaml")
