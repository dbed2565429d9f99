"""The stages that turn a story's plans into a draft. Each changes the plans in place, until the last writes them."""

from authoring.interchange.common.draft import Draft
from authoring.interchange.twine.analyse.fixpoint import Analysis
from authoring.interchange.twine.emit.cards import CardIds, CardWriter
from authoring.interchange.twine.emit.dead_code import drop_unread_scratch
from authoring.interchange.twine.emit.endings import find_endings
from authoring.interchange.twine.emit.implicit_variables import clear_temporaries, count_visits
from authoring.interchange.twine.emit.link_guards import guard_links
from authoring.interchange.twine.emit.sentences import tidy_text
from authoring.interchange.twine.emit.split_cards import split_cards
from authoring.interchange.twine.emit.step_writer import StepWriter
from authoring.interchange.twine.emit.stock_words import stock_words
from authoring.interchange.twine.emit.storage import Storage
from authoring.interchange.twine.emit.way_marks import mark_ways
from authoring.interchange.twine.parse.markup import bare


def emit(analysis: Analysis, draft: Draft) -> None:
    plans, words = analysis.plans, stock_words(draft.language)
    labels = {bare(each.label) for plan in plans.values() for each in plan.choices if isinstance(each.label, str)}

    link_flags = guard_links(analysis, words)
    tidy_text(plans)
    clear_temporaries(plans, analysis.story.format.unset)
    drop_unread_scratch(plans)
    find_endings(analysis)
    split_cards(plans)
    mark_ways(analysis)
    count_visits(plans)

    ids = CardIds(analysis)
    storage = Storage(analysis, draft, link_flags, ids.of_passage)
    storage.declare_all()
    CardWriter(analysis, draft, StepWriter(storage, ids.of, words), labels).fill()
