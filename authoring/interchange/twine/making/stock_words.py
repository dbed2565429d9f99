"""The few words that an import adds to what players read."""

from collections.abc import Callable

_KEYS = ("wait", "back", "go on", "the end", "open")
_WORDS = {
    "en": ("Wait", "Back", "Go on", "The End", "“{}” is open"),
    "de": ("Warten", "Zurück", "Weiter", "Ende", "„{}“ ist möglich"),
    "es": ("Esperar", "Volver", "Continuar", "Fin", "«{}» es posible"),
    "fr": ("Attendre", "Retour", "Continuer", "Fin", "« {} » est possible"),
    "it": ("Aspetta", "Indietro", "Continua", "Fine", "«{}» è possibile"),
    "nl": ("Wachten", "Terug", "Verder", "Einde", "‘{}’ is mogelijk"),
    "pt": ("Esperar", "Voltar", "Continuar", "Fim", "“{}” é possível"),
    "ru": ("Ждать", "Назад", "Дальше", "Конец", "Доступно: «{}»"),
}


def stock_words(language: str) -> Callable[[str], str]:
    return dict(zip(_KEYS, _WORDS.get(language, _WORDS["en"]), strict=True)).__getitem__
