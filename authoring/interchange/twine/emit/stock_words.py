"""The few words that an import adds to what players read."""

from typing import NamedTuple

from authoring.interchange.twine.parse import ast


class StockWords(NamedTuple):
    wait: str
    back: str
    go_on: str
    the_end: str
    is_open: str

    def of(self, stock: ast.Stock) -> str:
        return {ast.Stock.WAIT: self.wait, ast.Stock.BACK: self.back, ast.Stock.GO_ON: self.go_on}[stock]


_WORDS = {
    "en": StockWords("Wait", "Back", "Go on", "The End", "“{}” is open"),
    "de": StockWords("Warten", "Zurück", "Weiter", "Ende", "„{}“ ist möglich"),
    "es": StockWords("Esperar", "Volver", "Continuar", "Fin", "«{}» es posible"),
    "fr": StockWords("Attendre", "Retour", "Continuer", "Fin", "« {} » est possible"),
    "it": StockWords("Aspetta", "Indietro", "Continua", "Fine", "«{}» è possibile"),
    "nl": StockWords("Wachten", "Terug", "Verder", "Einde", "‘{}’ is mogelijk"),
    "pt": StockWords("Esperar", "Voltar", "Continuar", "Fim", "“{}” é possível"),
    "ru": StockWords("Ждать", "Назад", "Дальше", "Конец", "Доступно: «{}»"),
}


def stock_words(language: str | None) -> StockWords:
    return _WORDS.get(language or "en", _WORDS["en"])
