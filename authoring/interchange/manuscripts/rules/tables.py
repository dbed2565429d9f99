"""Reads the rows of a section's tables: of foes, of wares, and of rolls."""

import re

from authoring.interchange.manuscripts.rules.conditions import Kind
from authoring.interchange.manuscripts.rules.deeds import DeedReader
from authoring.interchange.manuscripts.rules.meanings import Change, Clause, Foe, Gain, Totals
from authoring.interchange.manuscripts.rules.outcomes import totals_of
from authoring.interchange.manuscripts.rules.scores import Scores
from authoring.interchange.manuscripts.rules.vocabulary import ARTICLE, NAME

# “3-4: It rains”, “Score 2-6”
_ROW_OF_ROLLS = re.compile(
    r"(?:(?:Score|Roll) )?(?P<totals>\d{1,2}(?: ?[-–] ?\d{1,2}|(?:, ?\d{1,2})*(?:,? or \d{1,2})?|\+))"
    r"(?:(?:[.:)]{1,2}| [-–—·])? (?=[A-Z])|(?::| [-–—]) |:?$)"
)
# “You may buy any of these”, and “He will buy”, “You may sell”
_SELLS = re.compile(r"(?i)\b(?:you (?:\w+ ){1,3}(?:buy|purchase)|for sale|on sale)\b")
_BUYS = re.compile(r"(?i)\b(?:you (?:\w+ ){1,4}sell|to sell|sold|will (?:buy|pay)|no more than|half|double|discount)\b")
# The “Pay” of “Pay 2 Gold Pieces”, which is no ware
_IS_ORDER = re.compile(r"(?i)(?:pay|spend|give|take|lose|gain|add|deduct|subtract|remove|cross|costs?|price|each)\b")
# “Rope 2”
_BARE_ROW = re.compile(r"[A-Z][A-Za-z' ]{2,30}[ ·]+\d{1,3}")
# “Second WOLF 7 6”
_FOE_ROW = re.compile(r" ?(?P<name>[^\d.!?]*(?:\d(?:st|nd|rd|th))?[^\d.!?]{2,40}?)[ ·]+(\d{1,2})[ ·]+(\d{1,2})\b")


class TableReader:
    def __init__(self, scores: Scores, deeds: DeedReader) -> None:
        self.scores, self.deeds = scores, deeds
        score = scores.pattern
        # “SKILL STAMINA”
        self.foe_heading = re.compile(rf"({score})[ ·]+({score})", re.IGNORECASE)
        # “Rope: 2 Gold Pieces”
        self.price_row = re.compile(
            rf"(?:{ARTICLE} )?(?P<name>{NAME}(?: and {NAME})?)(?: \(\d\d?\))?[ :.·–—"
            rf"(-]+(?P<price>\d{{1,4}}) (?P<score>{score})"
            r"(?: each)?[).]*",
            re.IGNORECASE,
        )

    def read(self, clauses: list[Clause]) -> set[Clause]:
        """Reads the rows of foes and of wares, and gives them."""
        words = " ".join(clause.text for clause in clauses)
        is_shop = bool(_SELLS.search(words))
        has_plain_prices = is_shop and not _BUYS.search(words)
        rows, is_in_table = set[Clause](), False
        for clause in clauses:
            heading = self.foe_heading.match(clause.text)
            is_heading = bool(heading and tuple(map(self.scores.key, heading.groups())) == self.scores.fight)
            text = clause.text[heading.end() :] if heading and is_heading else clause.text
            is_in_table = (is_in_table or is_heading) and not _FOE_ROW.sub("", text) and clause.to is None
            if is_in_table:
                clause.deeds = [Foe(int(row[2]), int(row[3]), row["name"]) for row in _FOE_ROW.finditer(text)]
                clause.is_rule = True
            elif has_plain_prices and (ware := self._ware(clause)):
                clause.deeds = [ware]
            elif is_shop and _BARE_ROW.fullmatch(clause.text):
                clause.give_up()
            else:
                continue
            rows.add(clause)
        for clause in clauses if any(row.deeds_of(Gain) for row in rows) else ():
            if _SELLS.search(clause.text) and clause.to is None and not re.search(r"\d", clause.text):
                clause.is_rule = True
                rows.add(clause)
        return rows

    def _ware(self, clause: Clause) -> Gain | None:
        """A row of a price list, unless it is of something that is counted, as food is."""
        row = self.price_row.fullmatch(clause.text)
        if (
            not row
            or clause.to is not None
            or _IS_ORDER.match(row["name"])
            or self.deeds.rule_words.search(row["name"])
        ):
            return None
        money = self.scores.key(row["score"])
        if not self.scores.is_money(money) or self.scores.key(row["name"]) in self.scores.labels:
            return None
        return Gain(Kind.ITEM, row["name"], is_choice=True, price=Change(money, -1, str(int(row["price"]))))

    def row_of_rolls(self, text: str) -> tuple[Totals, str] | None:
        """Its totals, and the rest of it."""
        row = _ROW_OF_ROLLS.match(text)
        if not row or self.deeds.so_many.match(text) or not (totals := totals_of(row["totals"])):
            return None
        return totals, text[row.end() :]
