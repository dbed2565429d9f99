"""Random stories that mix the idioms of real ones, with no care for whether their variables are set."""

import random

_PASSAGES = ("Start", "Hall", "Yard", "Loft", "Well")
_WORDS = ("oak", "ash", "elm")


class _Story:
    def __init__(self, seed):
        self.random, self.links = random.Random(seed), 0
        self.any = self.random.choice

    def text(self):
        passages = {name: f"{self.body(2)}\n[[{self.label()}->{self.any(_PASSAGES)}]]" for name in _PASSAGES}
        passages["Snippet"] = self.change() + self.conditional(0)
        passages[self.setup] = "".join(each for each in self.starts if self.random.random() < 0.75)
        return "".join(f":: {name}\n{text}\n\n" for name, text in passages.items())

    def label(self):
        self.links += 1
        return "go " + "".join("abcdefghij"[int(digit)] for digit in str(self.links))

    def body(self, depth):
        kinds = [self.change, self.change, self.link, lambda: "Words."]
        kinds += [lambda: self.conditional(depth - 1)] * 3 + [lambda: self.click(depth - 1)] if depth else []
        kinds += [self.include] if depth == 2 else []
        return " ".join(self.any(kinds)() for _ in range(self.random.randint(1, 2 + depth)))

    def condition(self):
        tests = [self.test() for _ in range(self.any((1, 1, 2, 3)))]
        return tests[0] + "".join(f" {self.any(('and', 'or'))} {each}" for each in tests[1:])

    def filled(self, *patterns):
        flag, (n, m) = self.any("fg"), self.random.sample("nm", 2)
        values = {"k": self.random.randint(0, 3), "word": self.any(_WORDS), "to": self.any(_PASSAGES)}
        return self.any(patterns).format(flag=flag, n=n, m=m, label=self.label(), **values)


class Harlowe(_Story):
    setup = "Setup [startup]"
    starts = ("(set: $f to false)", "(set: $g to true)", "(set: $n to 2)", '(set: $w to "oak")', "(set: $bag to (a:))")

    def test(self):
        return self.filled(
            *("${flag}", "${flag} is true", "${flag} is false", "${flag} is not true", "not ${flag}", "${n} is {k}"),
            *("${n} > {k}", "${n} <= ${m}", '$w is "{word}"', '$bag contains "{word}"', "visits > {k}"),
            *('(history:) contains "{to}"', '(visited: "{to}")', "(random: 1, 3) is 1"),
        )

    def change(self):
        return self.filled(
            *("(set: ${flag} to true)", "(set: ${flag} to false)", "(set: ${n} to it + 1)", "(set: ${n} to {k})"),
            *(
                "(set: ${n} to (max: 0, ${n} - 1))",
                '(set: $w to "{word}")',
                "(set: ${n} to (random: 0, 2), ${m} to ${n})",
            ),
            *('(set: $bag to it + (a: "{word}"))', '(set: $bag to it - (a: "{word}"))'),
        )

    def link(self):
        return self.filled(" [[{label}->{to}]] ", '(link: "{label}")[(set: ${n} to it + 1)(go-to: "{to}")]')

    def conditional(self, depth):
        rest = self.any(("", f"(else:)[ {self.body(depth)} ]", f"(else-if: {self.test()})[ {self.body(depth)} ]"))
        return f"(if: {self.condition()})[ {self.body(depth)} ]{rest}"

    def click(self, depth):
        return f'(link: "{self.label()}")[{self.change()} {self.body(depth)} ]'

    def include(self):
        return '(display: "Snippet")'


class SugarCube(_Story):
    setup = "StoryInit"
    starts = ("<<set $f to false>>", "<<set $g to true>>", "<<set $n to 2>>", "<<set $m to 0>>", "<<set $bag to []>>")

    def test(self):
        return self.filled(
            *("${flag}", "${flag} is true", "${flag} is false", "${flag} eq 0", "not ${flag}", "${n} is {k}", "_t"),
            *("${n} gt {k}", "${n} lte ${m}", '$w is "{word}"', '$bag.includes("{word}")', "visited() gt {k}"),
            *('visited("{to}")', 'previous() is "{to}"', "random(2) is 1", "ndef ${flag}", "${n}"),
        )

    def change(self):
        return self.filled(
            *("<<set ${flag} to true>>", "<<set ${flag} to not ${flag}>>", "<<set ${n}++>>", "<<set ${n} to {k}>>"),
            *("<<set ${n} to Math.max(0, ${n} - 1)>>", '<<set $w to either("{word}", "yew")>>', "<<set _t to true>>"),
            *('<<run $bag.push("{word}")>>', '<<run $bag.deleteAll("{word}")>>', "<<unset ${flag}>>"),
        )

    def link(self):
        goes = '<<link "{label}">><<if ${flag}>><<goto "{to}">><<else>><<goto "Hall">><</if>><<set ${n}++>><</link>>'
        return self.filled("[[{label}|{to}]]", "[[{label}|{to}][${n} += 1]]", goes)

    def conditional(self, depth):
        rest = self.any(("", f"<<else>>{self.body(depth)}", f"<<elseif {self.test()}>>{self.body(depth)}"))
        return f"<<if {self.condition()}>>{self.body(depth)}{rest}<</if>>"

    def click(self, depth):
        label = self.label()
        region = label.replace(" ", "")
        once = f'<<linkreplace "{label}">>{self.change()}{self.body(depth)}<</linkreplace>>'
        again = f'<<link "{label}">>{self.change()}<<replace "#{region}">>{self.body(depth)}<</replace>><</link>>'
        return self.any(
            (once, f'{again}<span id="{region}"></span>', f'<span id="{region}">{again} {self.link()}</span>')
        )

    def include(self):
        return '<<include "Snippet">>'


def wild_story(format, seed):
    return {"Harlowe": Harlowe, "SugarCube": SugarCube}[format](seed).text()
