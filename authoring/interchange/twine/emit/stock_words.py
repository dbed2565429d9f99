"""The few words that an import adds to what players read."""

from typing import NamedTuple

from authoring.interchange.twine.parse import ast


class StockWords(NamedTuple):
    wait: str
    back: str
    go_on: str
    the_end: str
    is_open: str
    answered: str

    def of(self, stock: ast.Stock) -> str:
        words: str = getattr(self, stock.name.lower())
        return words


_WORDS = {
    "en": StockWords("Wait", "Back", "Go on", "The End", "“{}” is open", "I have my answer"),
    "de": StockWords("Warten", "Zurück", "Weiter", "Ende", "„{}“ ist möglich", "Ich habe meine Antwort"),
    "es": StockWords("Esperar", "Volver", "Continuar", "Fin", "«{}» es posible", "Tengo mi respuesta"),
    "fr": StockWords("Attendre", "Retour", "Continuer", "Fin", "« {} » est possible", "J’ai ma réponse"),
    "it": StockWords("Aspetta", "Indietro", "Continua", "Fine", "«{}» è possibile", "Ho la mia risposta"),
    "nl": StockWords("Wachten", "Terug", "Verder", "Einde", "‘{}’ is mogelijk", "Ik heb mijn antwoord"),
    "pt": StockWords("Esperar", "Voltar", "Continuar", "Fim", "“{}” é possível", "Tenho a minha resposta"),
    "ru": StockWords("Ждать", "Назад", "Дальше", "Конец", "Доступно: «{}»", "У меня есть ответ"),
}


def stock_words(language: str | None) -> StockWords:
    return _WORDS.get(language or "en", _WORDS["en"])
