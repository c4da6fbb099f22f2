"""Each protocol gives the calls that the same bot gives in Python."""

import itertools
from collections import defaultdict

import pytest
import zoo
from servers import Raw, rasa, serving
from support import PIZZA, dialogues

import callersim

GREETING = "Hello! What can I get you?"


def stress(bot, **settings):
    return callersim.stress(bot, scenario=PIZZA, **{"calls": 12} | settings)


def greeting_pizza():
    answer, greetings = zoo.good_pizza(), iter([GREETING])
    return lambda text: next(greetings, None) or answer(text)


@pytest.mark.parametrize(
    ("path", "protocol"), [("", "rasa"), ("/", "rasa"), ("/webhooks/rest/webhook", None)]
)
def test_rasa_keeps_calls_apart_and_passes_buttons_on(path, protocol):
    factory = zoo.bot("pizza", "buttons")[1]
    with serving(rasa(factory)) as server:
        verdict = stress(server.url + path, protocol=protocol)
    assert dialogues(verdict) == dialogues(stress(factory))
    assert {request.path for request in server.requests} == {"/webhooks/rest/webhook"}


def test_a_second_run_is_not_taken_for_the_first():
    with serving(rasa(zoo.good_pizza)) as server:
        first, second = (dialogues(stress(server.url, protocol="rasa")) for _ in range(2))
    assert first == second


def test_an_empty_list_from_rasa_is_an_empty_reply():
    with serving(lambda request: []) as server:
        assert stress(server.url, protocol="rasa").findings[0].id == "empty_reply"


def test_dialbb_greets_first_gives_out_the_session_and_gets_confidences(write):
    bots, numbers = defaultdict(zoo.good_pizza), itertools.count()

    def answer(request):
        if request.path == "/init":
            return {"session_id": f"s{next(numbers)}", "system_utterance": GREETING}
        text = bots[request.body["session_id"]](request.body["user_utterance"])
        return {"session_id": request.body["session_id"], "system_utterance": text, "final": False}

    with serving(answer) as server:
        verdict = stress(server.url, protocol="dialbb")
    first = write("bot.yaml", "speaks_first: bot")
    assert dialogues(verdict) == dialogues(stress(greeting_pizza, bot_config=first))
    assert set(bots) == {f"s{number}" for number in range(12)}
    sent = [r.body["aux_data"]["confidence"] for r in server.requests if r.path == "/dialogue"]
    heard = [turn.heard[0].confidence for call in verdict.calls for turn in call.turns[:-1]]
    assert sorted(sent) == sorted(heard)


def test_openai_gets_the_model_the_system_prompt_and_the_whole_history(write):
    def answer(request):
        system, *messages = request.body["messages"]
        assert system == {"role": "system", "content": "Sell pizza."}
        bot = zoo.good_pizza()
        replies = [bot(message["content"]) for message in messages[::2]]
        assert replies[:-1] == [message["content"] for message in messages[1::2]]
        return {"choices": [{"message": {"content": replies[-1], "refusal": None}}]}

    config = write("bot.yaml", "model: tiny\nsystem: Sell pizza.\nbody: {temperature: 0}")
    with serving(answer) as server:
        verdict = stress(f"{server.url}/v1", protocol="openai", bot_config=config)
    assert dialogues(verdict) == dialogues(stress(zoo.good_pizza))
    request = server.requests[0]
    assert (request.path, request.body["model"]) == ("/v1/chat/completions", "tiny")
    assert request.body["temperature"] == 0


@pytest.mark.parametrize(
    ("message", "text"),
    [({"content": None, "refusal": "I won't."}, "I won't."), ({"content": None}, "")],
)
def test_openai_content_may_be_null(message, text):
    with serving(lambda request: {"choices": [{"message": message}]}) as server:
        verdict = stress(f"{server.url}/v1/chat/completions", calls=1)
    assert verdict.calls[0].turns[1].system.text == text


def test_any_json_service_is_reached_by_a_template_and_paths(write):
    bots = defaultdict(zoo.good_pizza)

    def answer(request):
        text = bots[request.body["id"]](request.body["input"]["text"])
        return {"out": {"messages": [{"text": text}], "done": "bye" in text}}

    config = write(
        "bot.yaml",
        "body: {id: 'u-{session}', input: {text: '{text}', all: '{hypotheses}'}, live: true}\n"
        "reply: out.messages[0].text\nended: out.done",
    )
    with serving(answer) as server:
        verdict = stress(f"{server.url}/chat?v=2", bot_config=config)
    assert dialogues(verdict) == dialogues(stress(zoo.good_pizza))
    path, _, body = server.requests[0]
    assert path == "/chat?v=2" and body["live"] is True
    assert body["input"]["all"][0]["text"] == body["input"]["text"]


def test_cookies_last_for_one_call(write):
    numbers = itertools.count()

    def answer(request):
        fresh = [("Set-Cookie", f"id={next(numbers)}")] if "Cookie" not in request.headers else []
        return Raw(200, [b'[{"text": "Which size?"}]'], fresh)

    with serving(answer) as server:
        stress(server.url, protocol="rasa", calls=3, concurrency=1)
    pairs = {
        (r.body["sender"], r.headers["Cookie"]) for r in server.requests if r.headers["Cookie"]
    }
    assert len(pairs) == len(dict(pairs)) == len(set(dict(pairs).values())) == 3


@pytest.mark.parametrize(
    ("bot", "protocol", "config", "message"),
    [
        ("http://127.0.0.1:1/x", None, "{}", "give --protocol"),
        ("http://127.0.0.1:1/x", "raza", "{}", "rasa"),
        ("http://127.0.0.1:1/x", "json", "reply: text", "needs a --bot-config with `body`"),
        ("http://127.0.0.1:1/x", "json", "{body: {m: '{txt}'}, reply: text}", "text"),
        ("http://127.0.0.1:1/x", "rasa", "headers: {A: '${NOT_SET_HERE}'}", "NOT_SET_HERE is not"),
        ("http://127.0.0.1:1/x", "rasa", "header: {}", r"bot.yaml.*headers"),
        ("http://", "rasa", "{}", "no host"),
        ("127.0.0.1:5005", "rasa", "{}", "starts with http"),
        ("zoo:absent", None, "{}", "no function 'absent'"),
        (str.upper, None, "{}", "must be a factory"),
    ],
)
def test_a_bad_setting_is_named_before_any_call(bot, protocol, config, message, write):
    with pytest.raises(callersim.InputError, match=message):
        stress(bot, protocol=protocol, bot_config=write("bot.yaml", config))


def test_the_session_can_go_in_the_url_or_a_header(write):
    bots = defaultdict(zoo.good_pizza)
    config = write("bot.yaml", "{headers: {X-Call: '{session}'}, body: {m: '{text}'}, reply: text}")
    with serving(lambda request: {"text": bots[request.path](request.body["m"])}) as server:
        verdict = stress(server.url + "/calls/{session}", bot_config=config)
    assert verdict.passed and dialogues(verdict) == dialogues(stress(zoo.good_pizza))
    assert all(r.path == f"/calls/{r.headers['X-Call']}" for r in server.requests)


def test_a_bot_that_is_sent_no_session_is_not_blamed_for_mixing_calls_up(write):
    bot, config = zoo.good_pizza(), write("bot.yaml", "{body: {m: '{text}'}, reply: text}")
    with serving(lambda request: {"text": bot(request.body["m"])}) as server:
        verdict = stress(server.url, bot_config=config, calls=50)
    assert verdict.status == 3 and "put {session}" in verdict.reasons[0]


def test_a_wrong_reply_path_is_answered_with_the_right_ones(write):
    config = write("bot.yaml", "{body: {m: '{text}'}, reply: text}")
    with serving(lambda request: {"out": [{"say": "Hi"}]}) as server:
        assert "text at out.*.say" in stress(server.url, bot_config=config).findings[0].message
