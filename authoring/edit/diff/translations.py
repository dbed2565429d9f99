"""Compares two versions' translations, which players read too."""

from collections.abc import Iterator

from authoring.base.words import brief
from authoring.edit.diff.changes import Changed, Detail, How
from authoring.edit.diff.lines import Lines
from authoring.language.findings import FaultsError
from authoring.language.translation.edition import Edition
from authoring.language.translation.files import is_for_storydeck, other_owner, po_bytes, translation_files


def translation_changes(old: Lines, new: Lines) -> Iterator[Changed]:
    """Of a text that has itself changed, the change to its card tells."""
    for language in sorted({*translation_files(old.game), *translation_files(new.game)}):
        try:
            before, after = _translated_texts(old, language), _translated_texts(new, language)
        except FaultsError:
            continue  # That is among the findings.
        details = []
        if before and after:
            for source, words in after.items():
                if before.get(source, words) != words:
                    details.append(
                        Detail(How.REWORDED, f"“{brief(source, 40)}”", before[source] or None, words or None)
                    )
        elif before or after:
            whole = "the whole translation"
            details.append(Detail(How.REWORDED, "", whole if before else None, whole if after else None))
        if details:
            yield Changed(f"the `{language}` translation", details)


def _translated_texts(version: Lines, language: str) -> dict[str, str]:
    """What players read for each text, or "" where that is the original. Empty if there is no such translation."""
    game, path = version.game, translation_files(version.game).get(language)
    if path is None or not is_for_storydeck(data := po_bytes(game, path)):
        return {}
    edition = Edition.read(game, language, path, data)
    if other_owner(game, edition.source):
        return {}
    # The same words may stand on several cards, and be translated differently.
    found: dict[str, set[str]] = {}
    for pair in edition.pairs:
        translations = found.setdefault(version.respelt(pair.text.source), set())
        if pair.is_done:
            translations.add(version.respelt(pair.translation))
    return {source: " / ".join(sorted(translations)) for source, translations in found.items()}
