"""Finds the thing that a clause means by “it”: in “Add it to your sheet”, “It restores 4 STAMINA”, “It adds 1”."""

import re
from dataclasses import replace

from authoring.interchange.manuscripts.rules.conditions import Kind, Open, joined
from authoring.interchange.manuscripts.rules.gist import is_past
from authoring.interchange.manuscripts.rules.meanings import (
    Change,
    Clause,
    Deed,
    Doses,
    Edge,
    Foe,
    Gain,
    Loss,
    Price,
    Record,
    Remark,
    Remedy,
)
from authoring.interchange.manuscripts.rules.vocabulary import NAME, heads_of, key_of

_REACH = 3
"""How many clauses back “it” may be looked for."""
_MOST_DOSES = 6
_NAMED = re.compile(rf"(?i)\b(?<!\bmake )(?<!\blike )(?<!\bas )(?<!\bfor )(?<!\bafter )(?:an?|some) ({NAME})")
# “There is a cup”, “you notice a cup”
_BROUGHT_IN = re.compile(
    rf"(?i)\b(?:is|are|lies?|hangs?|sits?|rests?|see|notice|spot|spy|find|holding|wearing|offers you|out)"
    rf"(?: only| also| just)? (?:an?|some) ({NAME})"
)
_HAPPENED = re.compile(r"(?i)\byou have \w+(?: (?!and\b)[\w'-]+){0,6}")
_FOOD = re.compile(r"(?i)\b(?:eat|drink|meal|food|water|fruit|soup|stew|bread|ale|wine|potion|herb|salve|liquid)")
_REMEDIES = re.compile(
    rf"(?i)\b(?:(?:potion|elixir|vial|phial|flask|bottle|jar|draught) of {NAME}"
    r"|(?:(?:healing|magic\w*|(?-i:[A-Z])\w+) )?"
    r"(?:potion|elixir|salve|balm|ointment|tonic|herbs?|vial|phial|flask|brandy|wine|honey|moss|berries|bandages"
    r"|kit))\b"
)
_WEAPONS = r"sword|axe|dagger|mace|hammer|warhammer|spear|blade|club|knife|scimitar|rapier|sabre|staff|flail"
WEAPON = re.compile(rf"(?i)\b\w*(?:{_WEAPONS})\b")
_GEAR = re.compile(
    rf"(?i)\b(?:(?:magic\w*|(?-i:[A-Z])\w+) )?(?:\w*(?:{_WEAPONS})|helmet|shield|ring|amulet|gauntlets?)\b"
)
# The thing can be carried off.
_KEPT = re.compile(
    r"(?i)\b(?:any (?:time|point)|later|whenever|with you|keep|potion|elixir|your (?:back)?pack"
    r"|when (?:drunk|applied))\b"
)
# It is eaten or drunk on the spot.
_TAKEN_NOW = re.compile(
    r"(?i)\byou (?:\w+ly )?(?:eat|drink|swallow|gulp|quaff|devour|apply)\b|\b(?:his|her) \w+ (?:restore|heal)"
)


def settle_belongings(clauses: list[Clause]) -> None:
    for index, clause in enumerate(clauses):
        near = clauses[max(index - _REACH, 0) : index + 1]
        for record in clause.deeds_of(Record):
            if record.erases and re.search(r"(?i)\bmoney\b", clause.text):
                _settle_payment(clause, clauses[:index])
            elif record in clause.deeds and not (_settle_note(clause, near) or _settle_record(record, clause, near)):
                clause.give_up()
    has_fight = any(clause.deeds_of(Foe) for clause in clauses)
    for index, clause in enumerate(clauses):
        for remedy in clause.deeds_of(Remedy):
            _settle_remedy(remedy, clause, clauses[: index + 1], clauses[index + 1 : index + 3])
        for edge in clause.deeds_of(Edge):
            if edge.lasts or not has_fight:
                _settle_gear(edge, clause, clauses[: index + 1])
    for clause in clauses:
        if Remark.ANY_TIME in clause.deeds:
            has_remedy = any(gain.remedy for each in clauses for gain in each.deeds_of(Gain))
            clause.absorb(Remark)
            if not has_remedy:
                clause.give_up()
        if Remark.NO_CHANGE in clause.deeds:
            clause.absorb(Remark)
        clause.deeds = [deed for deed in clause.deeds if not isinstance(deed, Doses)]


def _is_goods(deed: Deed, erases: bool) -> bool:
    if isinstance(deed, Change):
        return deed.is_told and (deed.sign < 0) == erases
    return isinstance(deed, Loss if erases else Gain) and deed.kind is Kind.ITEM


def _settle_payment(clause: Clause, before: list[Clause]) -> None:
    """“Cross off the money”, where one price has been named."""
    costs = {price.cost for each in before for price in each.deeds_of(Price)}
    clause.absorb(Record)
    if len(costs) != 1:
        clause.give_up()
    elif not clause.deeds_of(Change):
        cost = costs.pop()
        clause.deeds.append(cost)
        if clause.guard is None and clause.to is not None:
            clause.guard = joined("and", cost.can_be_paid, Open.WISH)


def _settle_note(clause: Clause, near: list[Clause]) -> bool:
    """“You have been bitten. Make a note of this.”"""
    told = _HAPPENED.findall(" ".join(each.text for each in near[-2:]))
    if not told or not re.search(r"(?i)\bnote (?:of )?this\b", clause.text) or not is_past(told[-1]):
        return False
    if any(_is_goods(deed, False) for each in near[-2:] for deed in each.deeds):
        return False
    clause.absorb(Record)
    clause.deeds.append(Gain(Kind.CODEWORD, told[-1]))
    return True


def _settle_record(record: Record, clause: Clause, near: list[Clause]) -> bool:
    """It makes a rule of what was just told."""
    tellers = [each for each in near if any(_is_goods(deed, record.erases) for deed in each.deeds)]
    if not tellers and not record.erases and (teller := _bring_in(near)):
        tellers = [teller]
    if not tellers or (near[-2:-1] and near[-2].doubt and tellers[-1] is not clause):
        return False
    is_choice = record.is_choice or clause.guard is Open.WISH
    is_of_all = bool(re.search(r"(?i)\b(?:whatever|anything|them|these|items|accordingly)\b", clause.text))
    clause.absorb(Record)
    for teller in tellers if is_of_all else tellers[-1:]:
        teller.deeds = [_recorded(deed, is_choice) if _is_goods(deed, record.erases) else deed for deed in teller.deeds]
    return True


def _recorded(deed: Deed, is_choice: bool) -> Deed:
    if isinstance(deed, Gain):
        return replace(deed, is_told=False, is_choice=is_choice or deed.is_choice)
    return replace(deed, is_told=False) if isinstance(deed, Loss) else deed


def _bring_in(clauses: list[Clause]) -> Clause | None:
    """The last of these to name a new thing, if that is plainly one, as in “On the sill is a cup.” It gains that."""
    for clause in reversed(clauses):
        names = [name for name in _NAMED.findall(clause.text) if not re.match(r"(?i)(?:moment|while|few)\b", name)]
        if len(names) > 1:
            names = _BROUGHT_IN.findall(clause.text) or names
        if names:
            if len(names) > 1 or clause.guard not in (None, Open.WISH) or clause.doubt or clause.to is not None:
                return None
            clause.deeds.insert(0, Gain(Kind.ITEM, re.sub(r"(?i)^(?:sort|kind) of ", "", names[0])))
            return clause
    return None


def _owner(kinds: re.Pattern[str], clauses: list[Clause]) -> tuple[Clause, Gain] | None:
    """The gain of the thing that the last of these clauses speaks of. If there is none yet, that clause makes it."""
    names = [name for clause in clauses[-2 * _REACH :] for name in kinds.findall(clause.text)]
    heads = heads_of(key_of(names[-1])) if names else set()
    gains = [(clause, gain) for clause in clauses for gain in clause.deeds_of(Gain) if gain.kind is Kind.ITEM]
    for clause, gain in reversed(gains):
        if heads & set(key_of(gain.name).split()):
            return clause, gain
    if not names:
        last = [(clause, gain) for clause, gain in gains if clause in clauses[-_REACH:] and not gain.price]
        return last[0] if len(last) == 1 else None
    gain = Gain(Kind.ITEM, max((name for name in names if heads & heads_of(key_of(name))), key=len))
    clauses[-1].deeds.append(gain)
    return clauses[-1], gain


def _settle_remedy(remedy: Remedy, clause: Clause, before: list[Clause], after: list[Clause]) -> None:
    near = [*before[-_REACH - 1 :], *after]
    words = " ".join(each.text for each in near)
    doses = [each for clause in near for each in clause.deeds_of(Doses)]
    at = clause.deeds.index(remedy)
    clause.absorb(Remedy)
    if not doses and (not _KEPT.search(words) or _TAKEN_NOW.search(" ".join(each.text for each in before[-2:]))):
        clause.deeds[at:at] = remedy.effects
        if not clause.is_guarded and re.search(r"(?i)\b(?:will|can|may)\b", clause.text):
            clause.guard, clause.guard_leads = Open.WISH, False
            if not _FOOD.search(words):
                clause.give_up()
        return
    owner = _owner(_REMEDIES, before)
    if not owner or owner[1].remedy:
        clause.give_up()
        return
    holder, gain = owner
    remedy = replace(remedy, doses=min(doses[-1].count, _MOST_DOSES) if doses else 1)
    if doses and doses[-1].count > _MOST_DOSES:
        clause.mark()
    holder.deeds[holder.deeds.index(gain)] = replace(gain, is_told=False, remedy=remedy)
    for each in near:
        if each.deeds_of(Doses):
            each.absorb(Doses)


def _settle_gear(edge: Edge, clause: Clause, before: list[Clause]) -> None:
    """Only a help is carried. A thing that hinders is the reader's to use or not."""
    is_of_a_thing = edge.lasts or re.search(r"(?i)\b(?:adds|increases|will|raises)\b", clause.text)
    owner = _owner(_GEAR, before) if edge.amount > 0 and is_of_a_thing and clause.guard in (None, Open.WISH) else None
    if owner:
        holder, gain = owner
        clause.absorb(Edge)
        holder.deeds[holder.deeds.index(gain)] = replace(gain, is_told=False, edge=edge.amount)
    else:
        clause.give_up()
