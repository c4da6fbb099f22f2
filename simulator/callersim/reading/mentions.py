"""Finds the values in a text, and cuts the text into sentences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from callersim.reading.cues import lower
from callersim.reading.lexicon import WEEKDAY, Lexicon, Subject, plain_words
from callersim.schema.kinds import MONTHS

_MONTH = "|".join(f"{m[:3]}(?:{m[3:]})?" if m[3:] else m for m in MONTHS)
_NTH = r"\d{1,2}(?:st|nd|rd|th)"
_NUMBER_WORD = (
    r"(?:(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand)"
)
_IN_WORDS = rf"{_NUMBER_WORD}(?:(?:[ -]| and ){_NUMBER_WORD}){{0,6}}"
_SHAPES = {
    "date": rf"(?:{WEEKDAY})?(?:\d{{4}}-\d\d-\d\d|\d{{1,2}}/\d{{1,2}}(?:/\d{{2,4}})?"
    rf"|(?:{_MONTH})\.? (?:the )?(?:{_NTH}|\d{{1,2}}(?![:\d]))(?:,? \d{{4}})?"
    rf"|(?:the )?(?:{_NTH}|\d{{1,2}})(?: of)? (?:{_MONTH})(?:,? \d{{4}})?"
    rf"|{_NTH} of (?:this|next) month|the {_NTH})"
    r"|(?:the )?day after tomorrow|(?:later )?today|tomorrow"
    r"|(?:(?:next|this) )?(?:mon|tues|wednes|thurs|fri|satur|sun)day(?: (?:this|next) week)?",
    "time": r"\d{1,2}(?:[:.]\d\d)? ?[ap]\.?m\b(?:\.(?= [a-z]))?|\d{1,2}:\d\d",
    "money": r"[£$€] ?\d[\d,]*\d(?:\.\d\d)?|[£$€] ?\d(?:\.\d\d)?"
    r"|\d[\d,]*(?:\.\d\d)? ?(?:dollars?|pounds?|euros?|bucks|quid|usd|gbp|eur)"
    r"(?: (?:and )?\d\d?(?: cents| pence|p)?)?"
    rf"|{_IN_WORDS} (?:dollars?|pounds?|euros?|bucks|quid)"
    rf"(?: (?:and )?{_IN_WORDS}(?: cents| pence)?)?",
    "digits": r"\+?\(?\d(?:[ ()-]{0,2}\d){4,20}|\d(?:[ -]\d){2,3}|\d(?:, \d){3,20}"
    r"|#?(?-i:(?=[A-Z-]*\d)(?=[\d-]*[A-Z])[A-Z\d][A-Z\d-]{3,})",
    "number": r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?",
}
_TYPED = re.compile(
    "(?<![\\w])(?:" + "|".join(f"(?P<{k}>{v})" for k, v in _SHAPES.items()) + ")(?![\\w])", re.I
)
_TOKEN = re.compile(r"[^\W_]+(?:['\u2019][^\W_]+)*|&")
_BREAK = re.compile(
    r"(?<!\b[A-Za-z])(?<!\b[DM]r)(?<!\bSt)(?<!\bMrs)\.+(?=\s|$|[A-Z][a-z])|[?!]+|\n"
    # A question may hang on the end of a statement.
    r"|(?:[,;:]| [-\u2013\u2014])(?= (?:(?:and|so|now) )?"
    r"(?:[Ww]hat|[Ww]hich|[Ww]he[nr]e?|[Hh]ow|[Aa]nything else)\b)"
)
_ENUMERATOR = re.compile(r"(?:^|(?<=[:,;] )|(?<=\w ))[ \t]*\(?\d{1,2}[.)](?= +\S)", re.MULTILINE)
_PLEASANTRY = re.compile(r"(?:(?:help|assist) you(?: with)?|for you|anything else) $")
_SCALE = re.compile(r"\d(?: ?/ ?|(?: \w+)? out of )$")
_MATCHES = re.compile(r" (?:results?|match(?:es)?|hits|options|possibilities)\b", re.I)
_BEFORE_A_VERB = {"can", "may", "please", "will"}  # a venue may be called Ask
_SMALL_TALK = {"one", "first", "second", "a", "i", "may", "no", "any", "right", "today"}


@dataclass(eq=False)
class Mention:
    start: int
    end: int
    text: str
    meanings: list[tuple[Subject, str]]  # each slot that it could be a value of, with that value
    shape: str | None = None  # where it was found by its shape, and not in a list


@dataclass
class Sentence:
    start: int
    text: str
    mentions: list[Mention]

    def before(self, mention: Mention) -> str:
        """The words between the mention and the one before it."""
        earlier = [m.end for m in self.mentions if m.end <= mention.start]
        return self._piece(max(earlier, default=self.start), mention.start)

    def after(self, mention: Mention) -> str:
        later = [m.start for m in self.mentions if m.start >= mention.end]
        return self._piece(mention.end, min(later, default=self.start + len(self.text)))

    @property
    def skeleton(self) -> str:
        """In lower case, with `_` for each value."""
        if not self.mentions:
            return lower(self.text).strip()
        pieces = [self.before(self.mentions[0]), *map(self.after, self.mentions)]
        return "_".join(pieces).strip()

    def _piece(self, start: int, end: int) -> str:
        return lower(self.text[start - self.start : end - self.start])


def sentences_of(text: str, lexicon: Lexicon) -> list[Sentence]:
    text = _with_bullets(text)
    mentions, sentences, start = find_mentions(text, lexicon), [], 0
    ends = [found.end() for found in _BREAK.finditer(text)]
    for end in [*(e for e in ends if not any(m.start < e < m.end for m in mentions)), len(text)]:
        if any(character.isalnum() for character in text[start:end]):
            inside = [mention for mention in mentions if start <= mention.start < end]
            sentences.append(Sentence(start, text[start:end], inside))
        start = end
    return sentences


def _with_bullets(text: str) -> str:
    """Each item of a numbered list on a line of its own, with no number."""
    numbers = [found[0].strip(" \t().") for found in _ENUMERATOR.finditer(text)]
    is_list = len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]
    return _ENUMERATOR.sub("\n-", text) if is_list else text


def find_mentions(text: str, lexicon: Lexicon) -> list[Mention]:
    """The longest at each place. Of two that are as long, one from a list comes first."""
    listed = list(_listed(text, lexicon))
    choices = [m for m in listed if m.meanings[0][0].shape == "choice"]
    shaped = (  # "this Friday" is no date where Friday is one of a slot's choices
        mention
        for mention in _shaped(text, lexicon)
        if mention.meanings or not any(mention.start <= m.start < mention.end for m in choices)
    )
    found = sorted([*listed, *shaped], key=lambda m: (m.start, -m.end))
    kept: list[Mention] = []
    for mention in found:
        if mention.text == "today" and _PLEASANTRY.search(text[: mention.start][-30:]):
            continue
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
        elif (mention.start, mention.end) == (kept[-1].start, kept[-1].end):
            known = {subject for subject, _ in kept[-1].meanings}
            kept[-1].meanings += [pair for pair in mention.meanings if pair[0] not in known]
    return kept


def _listed(text: str, lexicon: Lexicon) -> Iterator[Mention]:
    places = [(w, t.start(), t.end()) for t in _TOKEN.finditer(text) for w in plain_words(t[0])]
    words = tuple(word for word, _, _ in places)
    for first, (word, start, _) in enumerate(places):
        if first and places[first - 1][1] == start:  # in the middle of a numeral
            continue
        for stop in range(min(first + lexicon.longest.get(word, 0), len(words)), first, -1):
            end = places[stop - 1][2]
            whole = stop == len(words) or places[stop][2] != end
            if whole and (meanings := lexicon.phrases.get(words[first:stop])):
                is_verb = first and words[first - 1] in _BEFORE_A_VERB
                if stop == first + 1 and (word in _SMALL_TALK or is_verb):
                    meanings = [pair for pair in meanings if pair[0].is_told]
                if meanings:
                    yield Mention(start, end, text[start:end], list(meanings))
                break


def _is_no_value(text: str, number: re.Match[str]) -> bool:
    """The top of a scale, as in "4 out of 5", or a count of matches."""
    return bool(
        _SCALE.search(text[max(number.start() - 20, 0) : number.start()])
        or _MATCHES.match(text, number.end())
    )


def _shaped(text: str, lexicon: Lexicon) -> Iterator[Mention]:
    for found in _TYPED.finditer(text):
        shape = found.lastgroup
        if shape == "number" and _is_no_value(text, found):
            continue
        codes = ("digits",) * (len(found[0]) > 2 and found[0].isdecimal())
        fitting = {"number": ("number", "money", *codes), "money": ("money", "number")}
        shapes = fitting.get(shape or "", (shape,))
        is_large = shape == "digits" and found[0].isdecimal() and found[0][0] != "0"
        subjects = (s for s in lexicon.subjects if s.shape in shapes or (is_large and s.runs_high))
        subjects = (s for s in subjects if shape != "money" or not s.families & {"people", "stops"})
        meanings = [(subject, subject.listed(found[0].lstrip("#"))) for subject in subjects]
        if meanings or shape != "number":
            yield Mention(found.start(), found.end(), found[0], meanings, shape)
