"""A question as somebody typed it: answered by the engine, by the FAQ, or not at all."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from uno_referee.catalog.shelf import Shelf
from uno_referee.contract import answers
from uno_referee.contract.citations import rulebook_used
from uno_referee.contract.faq import Short, write_entry
from uno_referee.contract.requests import RuledForm
from uno_referee.forms import Text
from uno_referee.reference.faq.entries import entry_for, question_for
from uno_referee.reference.faq.topics import topics
from uno_referee.reference.matching import Matcher

LONGEST_QUESTION = 1_000
UNSURE = "The referee is not sure what you are asking. Try other words, or one of these questions."
OFF_TOPIC = "That does not look like a question about the rules of UNO, which is all that the referee knows."


class Suggestion(TypedDict):
    topic: str
    question: str


class Reply(TypedDict):
    """Show `answer` under `question`, which is what the referee understood. It may not be what was typed."""

    kind: Literal["faq", "ruling", "score", "none"]
    topic: Annotated[str | None, "The FAQ topic. Null only when `kind` is `none`."]
    question: str | None
    answer: Annotated[str, "A statement that stands alone."]
    short: Short
    rules: list[answers.Rule]
    suggestions: Annotated[list[Suggestion], "Up to three other topics. None for a question on another subject."]
    rulebook: answers.RulebookUsed
    ruling: NotRequired[answers.Ruling]
    check: NotRequired[Annotated[dict[str, Any], "With `ruling`: the body for `POST /v1/check` that was judged."]]
    score: NotRequired[answers.HandScore]


class AskQuery(RuledForm):
    q = Text(LONGEST_QUESTION, "The question, as it was typed. A rulebook that it names is used.", required=True)


_ASK = AskQuery()


def ask(shelf: Shelf, matcher: Matcher, request: object) -> Reply:
    book, fields = _ASK.open(shelf, request)
    match = matcher.match(fields["q"])
    reply: Reply = {
        "kind": "none",
        "topic": None,
        "question": None,
        "answer": OFF_TOPIC if match.off_topic else UNSURE,
        "short": None,
        "rules": [],
        "suggestions": [{"topic": t, "question": question_for(topics()[t], book)} for t in match.suggestions],
        "rulebook": rulebook_used(book),
    }
    if match.topic:
        entry = entry_for(topics()[match.topic], book, shelf)
        written = write_entry(topics()[match.topic], entry)
        reply.update({"kind": "faq", "topic": match.topic, "question": entry.question, "answer": entry.answer})
        reply.update({"short": written["short"], "rules": written["rules"], "rulebook": rulebook_used(entry.book)})
    return reply
