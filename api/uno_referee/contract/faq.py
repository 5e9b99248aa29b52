"""The FAQ, answered under a rulebook."""

from typing import Annotated, Any, Literal, TypedDict, cast

from uno_referee.catalog.shelf import Shelf
from uno_referee.contract import answers
from uno_referee.contract.citations import cite, rulebook_used
from uno_referee.contract.requests import RuledForm
from uno_referee.engine.errors import BadInput
from uno_referee.forms import Described, did_you_mean, each, show, slug
from uno_referee.reference.faq.entries import Entry, applies, entry_for
from uno_referee.reference.faq.topics import Topic, topics

Short = Annotated[Literal["yes", "no"] | None, "The answer to `question` in a word, where it has one."]

_MOST_TOPICS = 200


class FaqEntry(TypedDict):
    """One question, answered under the rules in force."""

    topic: Annotated[str, "A permanent id. More may be added."]
    section: str
    question: str
    answer: Annotated[str, "A statement that stands alone."]
    short: Short
    rules: list[answers.Rule]


class FaqAnswer(FaqEntry):
    """One entry. Another edition's topic is answered under that edition, which is then the `rulebook`."""

    rulebook: answers.RulebookUsed


class Faq(TypedDict):
    entries: list[FaqEntry]
    rulebook: answers.RulebookUsed


class UnknownTopic(BadInput):
    pass


class Topics(Described):
    shape = {"type": "string"}

    def read(self, value: Any, scope: Any) -> list[Topic]:
        names = [name for name in value.split(",") if name.strip()] if isinstance(value, str) else value
        return list({topic.id: topic for topic in each(names, find_topic, _MOST_TOPICS)}.values())


class FaqQuery(RuledForm):
    topics = Topics("Topic ids separated by commas, in the order wanted. Default: all that apply to the rulebook.")


_LIST, _ONE = FaqQuery(), RuledForm()


def list_faq(shelf: Shelf, request: object) -> Faq:
    book, fields = _LIST.open(shelf, request)
    wanted = fields.get("topics") or [topic for topic in topics().values() if applies(topic, book)]
    return {
        "entries": [write_entry(topic, entry_for(topic, book, shelf)) for topic in wanted],
        "rulebook": rulebook_used(book),
    }


def show_topic(shelf: Shelf, name: str, request: object) -> FaqAnswer:
    topic = find_topic(name)
    book, _ = _ONE.open(shelf, request)
    entry = entry_for(topic, book, shelf)
    return {**write_entry(topic, entry), "rulebook": rulebook_used(entry.book)}


def find_topic(name: object) -> Topic:
    if isinstance(name, str) and slug(name) in topics():
        return topics()[slug(name)]
    raise UnknownTopic(f"Unknown topic {show(name)}. {did_you_mean(str(name), topics(), 'topics')}")


def write_entry(topic: Topic, entry: Entry) -> FaqEntry:
    return {
        "topic": topic.id,
        "section": topic.section,
        "question": entry.question,
        "answer": entry.answer,
        "short": cast(Short, entry.short),
        "rules": cite(entry.book, entry.rules),
    }
