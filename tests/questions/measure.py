"""Measure question matching: python tests/questions/measure.py FILE.jsonl [--misses]

Each line of the file is {"q": ..., "topics": [...]}: the acceptable topics, or none if it should be declined.
"""

import argparse
import json
from pathlib import Path
from typing import NamedTuple

from uno_referee.reference.matching import Match, Matcher

FAQ = Path(__file__).resolve().parents[2] / "rulebooks" / "faq"


class Result(NamedTuple):
    question: str
    topics: list[str]
    match: Match

    @property
    def right(self) -> bool:
        return self.match.topic in self.topics if self.topics else self.match.topic is None

    @property
    def offered(self) -> bool:
        return any(topic in self.topics for topic in (self.match.topic, *self.match.suggestions))


def read_questions(path: Path) -> list[tuple[str, list[str]]]:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    return [(row["q"], row["topics"]) for row in rows]


def run(matcher: Matcher, path: Path) -> list[Result]:
    return [Result(question, topics, matcher.match(question)) for question, topics in read_questions(path)]


def figures(results: list[Result]) -> dict[str, tuple[int, int]]:
    """Each figure as a count and its total. An answer to an out-of-scope question is a wrong answer."""
    outcomes = {
        "in-scope answered rightly": [result.right for result in results if result.topics],
        "answers given that are right": [result.right for result in results if result.match.topic],
        "right topic answered or suggested": [result.offered for result in results if result.topics],
        "out-of-scope declined": [result.right for result in results if not result.topics],
    }
    return {name: (sum(passed), len(passed)) for name, passed in outcomes.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="also list each question that was not handled rightly")
    args = parser.parse_args()

    results = run(Matcher.from_folder(FAQ), args.file)
    if args.misses:
        for question, topics, match in (result for result in results if not result.right):
            got = match.topic or ("off topic" if match.off_topic else "unsure")
            print(f"{question}\n    wanted {', '.join(topics) or 'none'}; got {got} ({', '.join(match.suggestions)})")
    for name, (count, total) in figures(results).items():
        share = f"{count / total:.1%}" if total else "n/a"
        print(f"{name:<34} {share:>6}  {count}/{total}")


if __name__ == "__main__":
    main()
