"""Which language a story is in, where its text makes that plain."""

import re
import unicodedata
from collections import Counter

_COMMON_WORDS = {
    "en": "the and you your of to is it that with are this have not but was",
    "de": "der die das und ist nicht du ein eine sich mit auf den ich dich zu",
    "fr": "le les et vous est une dans pas des du je qui sur votre au ce",
    "es": "el los las y una por con es del pero su al muy hay tus estás",
    "pt": "não uma você os do da em um com ao é seu sua mas dos estás",
    "it": "il che di non è per una sono della gli ti nel sei hai più alla",
    "nl": "het een en je van niet dat op zijn naar met ik voor maar ook bent",
    "sv": "och att är inte det som på jag för med till av dig har ett",
    "pl": "się nie na jest że w z do jak ale po czy przez ci jego",
    "cs": "se je na že v jsi ale jako jsem když před už není ještě",
    "fi": "ja on ei että se hän oli mutta kun olet niin sinä ovat",
    "tr": "bir ve bu için ama çok ile gibi daha sen değil sonra",
    "id": "yang dan kamu tidak dengan itu ini untuk dari ke ada",
    "ru": "и что вы ты это как он но его она было мне меня с",
    "uk": "і що ви ти це як він але його вона було мені мене з",
}
_WORDS = {language: set(words.split()) for language, words in _COMMON_WORDS.items()}
_OWN_SCRIPT = {"HANGUL": "ko", "GREEK": "el", "HEBREW": "he", "THAI": "th", "CJK": "zh", "HIRAGANA": "ja"}
_SAMPLE, _FEWEST_WORDS, _FEWEST_LETTERS = 100_000, 8, 30


def plain_language(text: str) -> str | None:
    text = text[:_SAMPLE].lower()
    scripts: Counter[str] = Counter()
    for letter, count in Counter(filter(str.isalpha, text)).items():
        scripts[unicodedata.name(letter, " ").partition(" ")[0]] += count
    # A word of Chinese or Korean has far fewer letters than one of English.
    for script, language in _OWN_SCRIPT.items():
        if scripts[script] >= _FEWEST_LETTERS and scripts[script] * 3 > scripts.total():
            is_japanese = language == "zh" and scripts["HIRAGANA"] * 5 > scripts[script]
            return "ja" if is_japanese else language
    words = Counter(re.findall(r"[^\W\d_]+", text))
    hits = Counter({language: sum(words[word] for word in common) for language, common in _WORDS.items()})
    (best, most), (_, second) = hits.most_common(2)
    return best if most >= max(_FEWEST_WORDS, 1.7 * second, words.total() / 12) else None
