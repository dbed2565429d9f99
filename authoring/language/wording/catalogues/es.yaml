# Spanish, written by a language model. The keys and placeholders are those of the English catalogue.

# Names
card: "la carta **{number}**"
clue: "la **pista {number}**"
clue-heading: "**Pista {number}**"
chapter: "Capítulo {number}"
chapter-word: Capítulo
clue-word: Pista
danger-name: Peligro
psychic-name: Intuición
story-cards: Cartas de historia
starter-kit: Equipo inicial
item: Objeto
premonition: Premonición
story: Pista narrativa
climbing: Escalada
fighting: Combate
dexterity: Destreza
perception: Percepción
strength: Fuerza

# Steps
danger-up: {one: "sube {n} casilla en **{name}**", other: "sube {n} casillas en **{name}**"}
danger-down: {one: "baja {n} casilla en **{name}**", other: "baja {n} casillas en **{name}**"}
psychic-up: {one: "avanza {n} casilla en **{name}**", other: "avanza {n} casillas en **{name}**"}
psychic-down: {one: "retrocede {n} casilla en **{name}**", other: "retrocede {n} casillas en **{name}**"}
counter-up: "suma {n} a **{name}**"
counter-down: "resta {n} a **{name}**"
counter-up-one: "suma {n} a **{name}**"
counter-down-one: "resta {n} a **{name}**"
counter-set: "fija **{name}** en {n}"
draw: "roba {clue}"
discard: "descarta {clue} si la tienes"
discard-held: "descarta {clue}"
discard-any: "descarta un {item} a tu elección"
discard-all: "descarta cada {item} que tengas"
gain: "toma {clue}"
gain-unread: "toma {clue} sin seguir sus instrucciones"
counter-add: "suma {n} a **{name}**"
counter-take: "resta {n} a **{name}**"
counter-double: "duplica **{name}**"
counter-less: "{change}, menos {n}"
counter-blank: "______ ({name})"
mark: "marca *{name}*"
unmark: "desmarca *{name}*"
mark-all: "marca {names}"
unmark-all: "desmarca {names}"
end: "la partida termina: ***{name}***"
while: "si {condition}, {clauses}; repítelo mientras se cumpla"
while-block: "si {condition}, haz lo siguiente y repítelo mientras se cumpla:"
do: "**{name}**"
do-with: "**{name}**: {details}"
argument: "{name} {n}"
argument-for: "{n} para «{name}»"
argument-same: "el mismo valor de {name}"
difficulty: "necesitas al menos {n}"
goto: "ve de inmediato a {card}"
nothing: no ocurre nada
carry-on: continúa
sentence: "{clauses}."
clauses: "{first}, {second}"
clauses-last: "{first} y luego {second}"
if: "si {condition}, {clauses}"
if-block: "si {condition}:"
else: "si no, {clauses}"
else-block: "si no:"
else-if-block: "en otro caso, si {condition}:"
may: Opcional
may-then: "si lo haces, {clauses}"
may-block: "si lo haces:"
rule: Regla especial

# Decks
deal: "roba la primera carta del mazo **{deck}**"
deal-else: "{deal} o, si no hay ninguna, {clauses}"
deal-else-block: "{deal} o, si no hay ninguna:"
deal-again: "luego roba otra vez: repite el paso por el que robaste esta carta"
reshuffle: "baraja de nuevo en el mazo **{deck}** sus descartes"
shuffle-in: "baraja {clue} en el mazo **{deck}**"
set-aside: "aparta {clue} (de los descartes o, si no, del mazo **{deck}**)"
cards-left: "el número de cartas que quedan en el mazo **{deck}**"
deck-shuffle: "Baraja el mazo **{deck}**."
deck-shuffle-without: "Aparta {clues} y baraja el resto del mazo **{deck}**."
deck-marked-aside: "las cartas que dicen *Empieza apartada*"
starts-aside: Empieza apartada
deck-reshuffles: Si este mazo está vacío cuando debas robar, baraja primero en él sus descartes.
discard-dealt: Descarta y luego lee
pile-aside: Apartada
pile-held: En mano
pile-discarded: Descartada

# Copies, shared clues, offers and combinations
copies: "{n} copias"
copies-of:
  one: "copia de {clue}"
  other: "copias de {clue}"
copies-held: "el número de copias de {clue} que tienes"
shared-clues: Todos los capítulos
offers:
  one: Oferta
  other: Ofertas
offers-note: "Mientras tengas esto, al final de una carta de historia:"
offers-note-chapter: "Mientras tengas esto, al final de una carta de historia del capítulo {number}:"
offer-otherwise: solo si no hay otra oferta disponible en esta pista
no-offers: aquí no puedes aceptar ofertas
no-combining: aquí no puedes combinar pistas
no-offers-or-combining: aquí no puedes aceptar ofertas ni combinar pistas
combined: "has combinado {first} y {second}"
combined-in-chapter: "has combinado {first} y {second} en el capítulo {number}"
combined-discard-both: descarta ambas
combined-keep-both: conserva ambas
combined-keep-plain: conserva esto
combined-keep: conserva esto, aunque lo hubieras perdido
wrong: "por cada intento fallido, {clauses}"
wrong-block: "por cada intento fallido:"

# Secrets, hints and answers
secret: "el **secreto {number}**"
hint: "la **ayuda {number}**"
secret-word: Secreto
hint-word: Ayuda
secrets: Secretos
hints: Ayudas
secret-read: "lee {secret}"
secret-unseen: descubre qué pasa
secret-back: Solo si se indica
hint-back: Solo si te atascas
secret-footer: Lee y devuelve
secrets-note: Lee solo el que se te indique, y recuerda dónde estabas.
hints-note: Léelas de una en una, y solo si te atascas.
hint-one: "¿Te has atascado? Puedes leer {hints}."
hint-many: "¿Te has atascado? Lee de una en una: {hints}."
all-hidden-answer: "el camino no está impreso: tendrás que deducir la respuesta"
answer-only-if: "{condition} Si no, no sigas leyendo: tu respuesta cuenta como incorrecta."
answer-in-chapter: "Solo en el capítulo {number}."
answer-right: ¡Es correcto!
decoder: Descifrador
decoder-try: "prueba cada respuesta en el **Descifrador**"
decoder-spell: >-
  Escribe tu respuesta sin espacios, tildes ni signos: la Ñ cuenta como N. Una cifra cuenta como una letra.
decoder-add: >-
  Busca su primera letra en la columna 1, la segunda en la columna 2, y así sucesivamente. Tras la columna {n}, sigue
  por la columna 2. Suma los números.
decoder-example: "Por ejemplo, {word} da {sum}."
decoder-find: >-
  Busca tu total en la lista que hay bajo las letras. Su línea debe nombrar lo que estás leyendo o una pista que tengas.
decoder-read: >-
  Suma la clave de esa línea al número que buscaste para tu **última letra**, y lee el secreto con el número que obtengas.
decoder-wrong: Si no existe esa letra, esa línea o ese secreto, tu respuesta es incorrecta.
decoder-total: Total
decoder-place: Dónde
decoder-key: Clave
rules-secrets-title: Secretos y ayudas
rules-secrets: >-
  Cuando debas leer un secreto, lee solo el de ese número y haz lo que diga. Si no te envía a otro sitio, sigue donde
  estabas.
rules-secrets-place: >-
  Guarda los secretos de todos los capítulos en un montón, boca abajo y ordenados por número, y devuelve cada uno tras
  leerlo.
rules-secrets-booklet: Los secretos están en un cuadernillo aparte.
book-rules-secrets-place: Los secretos están al final del libro.
rules-secrets-chosen: "Si una opción nombra un secreto, elige primero: una vez leído, no puedes cambiar de idea."
rules-answers: >-
  Cuando la historia pida una respuesta, como una contraseña, prueba la tuya en el **Descifrador**, que trae sus
  instrucciones. No muestra ninguna respuesta, así que puedes tenerlo a la vista.
rules-answers-combining: Probar dos pistas juntas no cuenta como respuesta.
rules-hints: Donde se nombren ayudas, puedes leerlas de una en una, en ese orden. No cuestan nada.
rules-hints-place: Guárdalas boca abajo, en un montón aparte.
rules-hints-booklet: Están al final del cuadernillo.
book-rules-hints-place: Están en las últimas páginas.
terminal-help-word: "`say sésamo` prueba una respuesta que hayas deducido."
terminal-help-hint: "`hint` muestra la siguiente ayuda de una carta y, después, la mejor jugada."
terminal-word: "Escribe `say` y la respuesta."
terminal-has-hints: "¿Te has atascado? Escribe `hint`."
terminal-advice-move: "Mejor jugada: **{move}**"
terminal-advice-hidden: Aquí la mejor jugada es una que hay que descubrir.
terminal-advice-chance: "Probabilidad de ganar jugando de la mejor manera: {chance}."
terminal-advice-lost: Desde aquí ya no es posible ganar.
play-word: ¿Has deducido una respuesta?
play-word-go: Probar
play-word-wrong: "«{word}» no lleva a ninguna parte desde aquí."
play-hint: "Ayuda {n} de {total}"
play-hint-ask: Ver una ayuda
play-hint-more: Ver otra ayuda

# Heroes
hero: Héroe
heroes: Héroes
hero-leader: el líder
hero-chosen: ese héroe
hero-active: el héroe activo
hero-each: cada héroe
own-leader: "{name} del líder"
own-chosen: "{name} de ese héroe"
own-active: "{name} del héroe activo"
own-up: "{hero} gana {n} de **{name}**"
own-down: "{hero} pierde {n} de **{name}**"
own-set: "fija {name} en {n}"
own-add: "suma {n} a {name}"
own-take: "resta {n} a {name}"
own-flag: "{text} para {hero}"
who: Elige un héroe
everyone: "para cada héroe por turno, {clauses}"
everyone-block: "para cada héroe por turno:"
retire: "{hero} deja el grupo. Si es el último, la partida termina: ***{name}***"
hero-is: "{hero} es {name}"
hero-is-not: "{hero} no es {name}"
hero-with: "{name} está en el grupo"
hero-with-not: "{name} no está en el grupo"
party-size: el número de héroes del grupo
party-of-one: el grupo tiene un solo héroe
party-several: el grupo tiene más de un héroe
party-exactly: "el grupo tiene {n} héroes"
party-at-least: "el grupo tiene {n} héroes o más"
party-at-most: "el grupo tiene como máximo {n} héroes"
in-party: En el grupo
hero-notes: Los contadores de cada héroe
hero-notes-elsewhere: Las reglas dicen más sobre esto.
times: "{n} × {value}"

# Dice and amounts
number-1: un
number-2: dos
number-3: tres
number-4: cuatro
die: "{n} dado"
dice: "{n} dados"
die-sided: "{n} dado de {sides} caras"
dice-sided: "{n} dados de {sides} caras"
dice-short: "{count}d{sides}"
dice-value: "una tirada de {dice}"
roll: "tira {dice}"
roll-against: "luego tira {dice} por el rival"
roll-plus: "{roll} y suma {n}"
roll-minus: "{roll} y resta {n}"
roll-from: "{roll} y resta el resultado a {n}"
total-that: el total
total-yours: tu total
total-against: el del rival
total-equal: es igual
total-more: es mayor
total-less: es menor
row-otherwise: Otro
chart-total: Total
chart-note: Fija cada contador en el número que figura bajo ese total.
chart-row: "busca la fila para {n}"
chart-column: "busca la columna para {n}"
chart-result: "el resultado"
chart-sets: "cada casilla da {names}"
chart-gains: "cada casilla da la ganancia de {names}"
chart-loses: "cada casilla da la pérdida de {names}"
chart-symbol: "{symbol} cuenta como {n}."
chart-range: "{low} a {high}"
chart-or-less: "{n} o menos"
chart-or-more: "{n} o más"
given: "el valor indicado de *{name}*"
given-for: "el valor indicado para «{name}»"
plus: "{first} más {second}"
minus: "{first} menos {second}"
then-minus: "{first}, menos {second}"
yours: "tu valor de {name}"
flag-value: "1 si has marcado *{name}*"
count: "la cantidad de {items} que tienes"
any-item: objeto
any-items: objetos
tagged-item: "objeto de tipo *{tag}*"
tagged-items: "objetos de tipo *{tag}*"
named-item: "{name} ({clue})"

# Conditions
has: "tienes {clue}"
has-not: "no tienes {clue}"
has-none: "no tienes ni {clue}"
has-not-all: "te falta {clue}"
drew: "ya has robado {clue}"
drew-not: "aún no has robado {clue}"
drew-none: "aún no has robado ni {clue}"
seen: "ya has pasado por {card}"
seen-not: "aún no has pasado por {card}"
seen-none: "aún no has visitado ni {card}"
seen-here: ya has pasado antes por esta carta
seen-here-not: es la primera vez que pasas por esta carta
level: "tu nivel de {name}"
compared: "el valor de {name}"
at-least: "{name} es {n} o más"
at-most: "{name} es {n} o menos"
equal: "{name} es {n}"
unequal: "{name} no es {n}"
between: "{name} está entre {low} y {high}"
no-less: "{name} es igual o mayor que {n}"
no-more: "{name} es igual o menor que {n}"
more: "{name} es mayor que {n}"
less: "{name} es menor que {n}"
marked: "la casilla *{name}* está marcada"
marked-not: "la casilla *{name}* no está marcada"
marked-all: "las casillas {names} están marcadas"
marked-any: "la casilla {names} está marcada"
marked-none: "las casillas {names} están sin marcar"
holds-any: "tienes algún {item}"
holds-none: "no tienes ningún {item}"
holds-at-least: "tienes al menos {n} {items}"
holds-at-most: "tienes como máximo {n} {items}"
holds-exactly: "tienes exactamente {n} {items}"
and: "{first} y {second}"
or: "{first} o {second}"
nor: "{first} ni {second}"
labelled: "{label}: {text}"
grouped: "({condition})"
and-either: "{first} y, además, o bien {second}"
or-else: "{first}, o bien {second}"
any-below: "se cumple alguno de los casos siguientes"

# Challenges
challenge: "Prueba de {type}"
challenge-optional: opcional
challenge-required: obligatoria
win: Éxito
lose: Fallo
tie: Empate
bonus: "suma {n} a tu tirada"
malus: "resta {n} a tu tirada"
retry-may: puedes volver a intentarlo
retry-must: vuelve a tirar

# Ways on
choose: Elige
pick: Elige una opción
go-on: Continúa
option-if: "solo si {condition}"
option-otherwise: solo si no tienes otra opción
option-back: vuelve a la última carta de historia que dejaste
option-hidden: oculta a los jugadores
all-hidden: "el camino no está impreso: tendrás que deducir su número"
worked-out: has deducido este número
worked-out-at: "has deducido este número en {card}"
worked-out-barred: "si {condition}, pero {barred}, vuelve atrás y elige de nuevo"
worked-out-first: "si {condition}, haz esto antes de seguir leyendo"
worked-out-drawn: "si {condition}, haz esto primero y sigue leyendo solo cuando se nombre esta pista"
returns: Vuelta atrás
returns-note: Puedes volver atrás. Desde entonces, ninguna carta ni pista te recompensa dos veces.
death: Mueres
death-to: "ve a {card}"
death-back: vuelve a la última carta de historia que dejaste
death-again: vuelve a leer desde el principio la carta de historia en la que estás
goal: Objetivo cumplido
goal-next: "puedes pasar al capítulo {number} con todo lo que tienes"
goal-last: puedes terminar aquí la partida
ending: Final
ending-final: la partida ha terminado
ending-win: Has ganado.
turn-over: Dale la vuelta
more-options: Más opciones

# Clues
keep: Conserva esta carta
keep-kit: Empiezas con esta carta
discard-story: Léela y descártala
booster: "Ventaja de {type}"
booster-note: La pierdes si sacas un 1 al usarla
use: Un solo uso
use-clauses: "antes de cualquier decisión o tirada, puedes descartar este objeto. Si lo haces, {clauses}"
use-block: "antes de cualquier decisión o tirada, puedes descartar este objeto. Si lo haces:"
power: Poder
power-type: "cualquier prueba de {type}"
power-any: cualquier prueba
power-win: superarla sin tirar
power-win-when: "en {challenge}, {clauses}"
power-reroll: volver a tirar
power-reroll-when: "tras fallar la tirada en {challenge}, {clauses}"
power-if: "si {condition}, {clauses}"
power-free: "puedes {effect}"
power-cost: "puedes {effect}. Para ello, {clauses}"
power-first: "Si lo haces, primero:"
tag-limit: "{tag} (máx. {n})"

# Cover cards
your-goal: Tu objetivo
start-at: "Empieza por {card}"
cover-note: Deja esta carta encima del mazo de historia. No leas una carta hasta que se te envíe a ella.

# The board
always-loses: Un 1 siempre es un fallo
to-win: Saca este número o más para tener éxito.
penalty: "Al rebasar el final: retrocede {n} en {name} y sigue la flecha."
past-the-top: "Al rebasar el final: sigue la flecha."
start: Inicio
level-number: "Nivel {n}"
booster-slot: Ventaja
booster-slot-note: Antes de tirar, pon aquí una ventaja del tipo adecuado. Con un 1, se descarta.
movers: Fichas para recortar

# The record sheet
record: Hoja de registro
record-note: Rellena una columna al terminar cada capítulo para poder guardar el juego.
record-danger: "{name} (casilla, desde la izquierda)"
record-items: Pistas que conservas
flags: Marca cuando se te indique
counter-range: "{min} – {max}. {label}: {start}"
counter-cap: "el valor de **{name}** nunca se sube por encima de **{cap}**"
counter-at: "**al llegar a {n}**"
flag-ticked: "al marcar *{name}*"
flag-cleared: "al desmarcar *{name}*"
end-in-chapter: "{when}, en el capítulo {number}"
end-instead: "{when}, en el capítulo {number}, en su lugar"
at-end: "{when}: {clauses}"
at-end-block: "{when}:"

# Routines
reference: Referencia
reference-note: Ten esta carta a la vista.
reference-more: Continuación
reference-too-long: Este procedimiento no cabe en una carta. Encontrarás sus pasos en las reglas.
routine-takes: "La línea que te envía aquí da un número para: {names}."
routine-number: "*{name}*"
routine-default: "*{name}* ({n} si no se indica)"
routine-usual: "Si no se indica otra cosa: {names}."
routine-counters: "Anota en tu hoja: {names}."

# The rules
rules: Cómo se juega
rules-setup-title: Preparación
rules-setup: Ordena por número las cartas de historia del capítulo bajo su carta de portada, que indica por dónde empezar.
rules-setup-clues: Ordena sus pistas por número, boca abajo.
rules-setup-pencil: Ten a mano un lápiz y la hoja de registro.
rules-setup-pencil-alone: Ten un lápiz a mano.
rules-setup-dice: "Necesitas {dice}."
rules-setup-die: "Salvo que se indique otra cosa, los dados son de {die} caras."
rules-setup-odd-die: "Si no tienes un dado de {sides} caras, tira uno de {larger} hasta sacar {sides} o menos."
rules-setup-danger: Pon una ficha en la casilla de inicio de **{danger}**.
rules-setup-psychic: Pon una ficha en la casilla {start} de **{psychic}**.
rules-setup-counters: Cada contador indica su valor inicial.
rules-setup-kit: "Toma el equipo inicial: {items}."
rules-opening: Antes de nada, observa bien la ilustración del dorso del tablero.
rules-opening-text: Antes de nada, lee el dorso del tablero.
one-face-rules-setup: >-
  Ordena las cartas de historia del capítulo por el número del reverso, boca abajo, bajo su carta de portada, que indica
  por dónde empezar.
one-face-rules-reading: >-
  Pon la carta boca arriba, léela y sigue sus instrucciones de arriba abajo. Por último, elige una de las opciones cuya
  condición cumplas, haz lo que dice y busca la carta con su número. Cuando algo te envíe a otra carta de historia, ve
  de inmediato y sáltate el resto.
rules-reading-title: Leer una carta
rules-reading: >-
  Lee la carta, también el reverso si dice *Dale la vuelta*, y sigue sus instrucciones de arriba abajo. Por último,
  elige una de las opciones cuya condición cumplas, haz lo que dice y busca la carta con su número. Cuando algo te envíe
  a otra carta de historia, ve de inmediato y sáltate el resto.
rules-reading-free: Tú decides si realizas o no lo que esté marcado como *Opcional*.
rules-reading-visits: >-
  Pon aparte cada carta al dejarla: solo entonces cuenta como visitada. Puede que se te envíe a ella de nuevo.
rules-reading-back: Recuerda cuál fue la última carta de historia que dejaste, porque puede que tengas que volver a ella.
rules-hidden: >-
  Algunas opciones no están impresas. Si la historia te permite deducir el número de una, elígela como cualquier otra.
rules-hidden-clues: Puede ser el número de una pista.
rules-clues-title: Pistas
rules-clues: Cuando robes una pista, léela y sigue sus instrucciones; luego continúa donde estabas.
rules-clues-items: Deja los objetos frente a ti.
rules-clues-premonitions: Conserva las premoniciones.
rules-clues-own-items: "Toda pista marcada como {kinds} es un objeto."
rules-clues-own-premonitions: "Conserva toda pista marcada como {kinds}."
rules-clues-story: Descarta las pistas narrativas.
rules-clues-again: Si robas una pista por segunda vez, vuelve a leerla, pero robar nunca te devuelve lo que has perdido.
rules-clues-drawn: Deja aparte las pistas descartadas, para saber cuáles has robado.
rules-gain: Cuando se te indique *tomar* una pista, búscala y consérvala, aunque la hubieras perdido. No cuenta como robarla.
rules-carrying-title: Lo que llevas
rules-tags: El tipo de un objeto, como *{tag}*, figura bajo su nombre.
rules-carrying: >-
  Puedes llevar {limits}. Si un objeto nuevo te hace superar un límite, descarta de inmediato uno de ese tipo. Puede ser el
  nuevo.
limit: "como máximo {n} {items}"
rules-counters-title: Llevar la cuenta
rules-counters: Un contador es un número del que llevas la cuenta. Nunca baja de su mínimo ni supera su máximo.
rules-counters-ends: >-
  Algunos contadores indican qué ocurre en un extremo. Hazlo en cuanto el contador llegue a él y luego continúa, salvo que se
  te haya enviado a otro sitio. Solo vuelve a ocurrir si el contador sale de ese extremo y regresa.
rules-flags: Cuando se te indique marcar una palabra, marca su casilla en tu hoja. Sigue marcada hasta que se te indique desmarcarla.
rules-flags-secret: Si la palabra no tiene casilla, escríbela junto a una en blanco.
rules-challenges-title: Pruebas
rules-challenges: En una prueba, tira un dado y suma las bonificaciones que tengas.
rules-challenges-optional: Puedes renunciar a una prueba opcional.
rules-challenges-boosters: Antes de tirar, puedes usar una ventaja del mismo tipo y sumarla también.
rules-challenges-danger: Tienes éxito si el total iguala o supera el número que hay bajo la ficha de **{danger}**.
rules-challenges-difficulty: Si la prueba indica cuánto necesitas, debes alcanzar ese número.
rules-challenges-one: "**Un 1 siempre es un fallo.**"
rules-challenges-lost: Además, te obliga a descartar la ventaja que hayas usado.
rules-powers: El *Poder* de un objeto indica cuándo puede ayudarte. Usarlo no descarta el objeto, salvo que lo diga.
rules-danger: La ficha sube y baja casilla a casilla, y nunca baja de la primera.
rules-danger-penalty: >-
  Si la ficha fuera a rebasar la última casilla, retrocede {penalty} en **{psychic}** y ponla en la casilla {reset} desde la
  izquierda, donde señala la flecha. El resto de ese movimiento se pierde.
rules-danger-reset: >-
  Si la ficha fuera a rebasar la última casilla, ponla en la casilla {reset} desde la izquierda. El resto de ese movimiento
  se pierde.
rules-psychic: Su valor se mantiene entre {min} y {max}.
rules-psychic-levels: >-
  El tablero muestra a qué nivel pertenece cada casilla. Algunas cosas solo se perciben a partir de cierto nivel.
rules-items-title: Usar un objeto
rules-items: Siempre que vayas a elegir o a tirar, puedes descartar un objeto que diga *Un solo uso* y seguir sus instrucciones.
rules-shared: "Ordena también por número, boca abajo, las pistas que dicen *Todos los capítulos*."
rules-party:
  one: "Elige {n} héroe para tu grupo."
  other: "Elige {n} héroes para tu grupo."
rules-party-range: "Elige de {min} a {max} héroes para tu grupo."
rules-party-all: Todos los héroes forman tu grupo.
rules-party-cards: Coloca sus cartas en el orden de sus números.
rules-shuffle: La carta de portada de cada capítulo indica cómo preparar sus propios mazos.
rules-guesses: >-
  Donde se indique lo que cuesta un intento fallido, hazlo cada vez que pruebes un número o una palabra incorrectos, y
  vuelve a elegir.
rules-lasting: >-
  Las pistas que dicen *Todos los capítulos* sirven en cualquier capítulo. Al empezar uno, devuelve las que no tengas;
  ninguna cuenta aún como robada, así que una perdida puede volver.
rules-copies-title: Copias
rules-copies: >-
  Cada copia que tienes cuenta como una. Al usar, perder o descartar una pista se va una sola copia, salvo que debas
  descartar todas las de su clase.
rules-copies-more: >-
  Si un objeto indica cuántas copias tiene, recibes otra cada vez que lo robes o lo tomes, aunque la hubieras perdido,
  hasta tenerlas todas.
rules-decks-title: Mazos
rules-decks: >-
  Cada mazo está boca abajo, con sus propios descartes al lado. Si robas una carta con el nombre del mazo en su anverso,
  ponla de inmediato en los descartes y luego léela.
rules-decks-kept: >-
  Conserva cualquier otra, aunque la hubieras perdido, y léela. Cuando la uses, pierdas o descartes, va a esos
  descartes.
rules-decks-reshuffle: "Si el mazo {decks} está vacío cuando debas robar, baraja primero en él sus descartes."
rules-decks-empty: Si no hay ninguna carta que robar, continúa sin ella.
rules-decks-in: >-
  Para barajar una carta en un mazo, toma una copia apartada o, si no, una de los descartes; si no hay ninguna, no hagas
  nada.
rules-decks-aside: >-
  Para apartar una carta, toma una copia de los descartes o, si no, búscala en el mazo y barájalo; si no hay ninguna, no
  hagas nada.
rules-decks-left: >-
  En un mazo solo *quedan* las cartas que podrían robarse: no sus descartes, ni las que tienes o están apartadas.
rules-decks-drawn: >-
  Anota el número de cada carta que robes: cuenta como robada hasta que acabe el capítulo, vaya adonde vaya.
rules-decks-lasting: De un capítulo a otro, deja tal cual cada mazo, sus descartes y lo apartado.
rules-offers-title: Ofertas
rules-offers: >-
  Algunas pistas tienen ofertas. Tras los pasos de una carta de historia, y antes de seguir, puedes aceptar cualquier
  oferta de una pista que tengas, si cumples su condición. Haz lo que diga. Si no te envía a otro sitio, sigues al final
  de esa carta y puedes aceptarla de nuevo, u otra. No hay ofertas en un final, en una muerte ni donde la carta lo
  prohíba.
rules-offers-hidden: Una oferta también puede no estar impresa, para que la deduzcas.
rules-offers-rewards: Una oferta te recompensa todas las veces.
rules-combining-title: Combinar pistas
rules-combining: >-
  Tras los pasos de una carta de historia, y antes de seguir, puedes probar juntas dos pistas distintas que tengas,
  cuantas veces quieras. Suma sus números y busca la pista con ese número. Si arriba un recuadro nombra las dos tuyas,
  haz lo que diga, y habrás robado esa pista. Si no, devuélvela sin leerla: no pasa nada. No puedes combinar en un
  final, en una muerte ni donde la carta lo prohíba.
rules-heroes-title: Héroes
rules-heroes: >-
  El *líder* es el héroe de número más bajo que esté en el grupo en ese momento. El *héroe activo* es el líder.
rules-heroes-who: >-
  Cuando elijas un héroe, elige uno del grupo; él pasa a ser el activo durante los pasos de ese recuadro.
rules-heroes-everyone: >-
  Los pasos para *cada héroe* los hacen, por orden de número, los que estén en el grupo al llegar su turno; cada uno es
  el activo en su turno.
rules-heroes-own: "Cada héroe tiene en su carta sus propios valores de {names}."
rules-heroes-pencil: Llévalos allí a lápiz, a partir de los que marca.
rules-heroes-ends: >-
  Cuando un contador propio de un héroe llega a un extremo, ese héroe es el activo para lo que ocurra allí. Los extremos
  de cada héroe cuentan por separado.
rules-heroes-stays: >-
  Ese héroe sigue activo para todo lo que esos pasos desencadenen, como pistas y objetos, hasta que acaben o te envíen a
  otro sitio.
rules-heroes-retire: >-
  Un héroe que deja el grupo no vuelve: retira su carta. Aun así termina los pasos que sean suyos, y no puede irse dos
  veces.
rules-heroes-items: Todo lo que tienes es del grupo entero.
rules-items-heroes: No puedes hacerlo al elegir héroes.
rules-items-decks: Robar de un mazo no es elegir ni tirar.
rules-routines-title: Procedimientos
rules-routines: >-
  Una línea con un engranaje nombra un procedimiento. Sigue sus pasos con los números que da esa línea y luego continúa donde
  estabas. Cada procedimiento se explica más abajo y tiene una carta de referencia.
rules-death-title: La muerte
rules-death: La muerte no es el final. Paga lo que indica la carta y ve adonde te envíe. Conservas todo lo que tienes.
rules-returns-title: Vueltas atrás
rules-rewards-title: Recompensas
rules-returns: Una Vuelta atrás te permite ir a buscar lo que pasaste por alto.
rules-returns-rewards: >-
  Desde entonces y hasta el final del capítulo, una carta por la que ya hayas pasado o una pista que ya hayas robado nunca te
  hace {rewards}. Todo lo demás se sigue aplicando.
rules-returns-always: Una Vuelta atrás te permite ir a buscar lo que pasaste por alto.
rules-returns-always-rewards: >-
  Una carta por la que ya hayas pasado o una pista que ya hayas robado nunca te hace {rewards}. Todo lo demás se sigue
  aplicando.
rules-reward-psychic: avanzar en **{psychic}**
rules-reward-danger: bajar en **{danger}**
rules-finishing-title: Fin de la partida
rules-finishing: La partida termina cuando llegas a un final.
rules-finishing-goal: También puedes terminarla cuando hayas cumplido tu último objetivo.
rules-finishing-chapters: Cuando cumplas el objetivo de un capítulo, empieza el siguiente con todo lo que tienes, tal como está.

# A gamebook
turn-to: pasa a la
clues: Pistas
clues-note: Lee una pista solo cuando se te envíe a ella o cuando la tengas.
sheet-items: Lo que tienes
sheet-other-items: Otras cosas que tienes
sheet-limit: "{items} (como máximo {n})"
sheet-visits: Secciones por las que has pasado
sheet-drawn: Pistas que has leído
book-card: "la sección **{number}**"
book-goto: "pasa a {card}"
book-death-to: "pasa a {card}"
book-draw: "lee {clue}"
book-drew: "ya has leído {clue}"
book-drew-not: "aún no has leído {clue}"
book-drew-none: "aún no has leído ni {clue}"
book-seen-here: ya has pasado antes por esta sección
book-seen-here-not: es la primera vez que pasas por esta sección
book-option-back: vuelve a la última sección que dejaste
book-death-back: vuelve a la última sección que dejaste
book-death-again: vuelve a leer desde el principio la sección en la que estás
book-returns-note: Puedes volver atrás. Desde entonces, ninguna sección ni pista te recompensa dos veces.
book-record: Hoja de aventura
deck-roll: Tirada
deck-rolls-once: Tira un dado de seis caras.
deck-rolls: "Tira {n} veces un dado de seis caras y lee los resultados como las cifras de un número."
deck-ticks: Antes de usar esta tabla, marca cada casilla de borde grueso.
deck-roll-again: Vuelve a tirar si esa línea no existe o tiene una marca.
deck-roll-few: >-
  Con seis líneas sin marca o menos, puedes tirar una sola vez y contarlas, volviendo a tirar si no alcanzan.
book-deal: "roba una carta de la tabla **{deck}**"
book-deck-reshuffles: "Si todas las líneas tienen marca cuando debas robar, borra primero las de *Descartada*."
book-offers-note: "Mientras tengas esto, al final de una sección:"
book-offers-note-chapter: "Mientras tengas esto, al final de una sección del capítulo {number}:"
book-rules-party-cards: "Marca *En el grupo* para cada uno en tu hoja."
book-rules-lasting: >-
  Las pistas que dicen *Todos los capítulos* sirven en cualquier capítulo. Al empezar uno, ninguna cuenta aún como
  leída, así que una perdida puede volver.
book-rules-copies-more: >-
  Si un objeto indica cuántas copias tiene, recibes otra cada vez que debas leerlo o tomarlo, aunque la hubieras
  perdido, hasta tenerlas todas.
book-rules-decks: >-
  Cada mazo es una tabla de tu hoja, con una línea por carta. Una carta está en el mazo mientras su línea no tenga
  marca. Para robar, tira hasta sacar una línea así. Marca *Descartada* y luego lee su pista.
book-rules-decks-kept: >-
  Si la línea tiene casilla en *En mano*, marca esa en su lugar: conservas la pista, aunque la hubieras perdido. Cuando
  la uses, pierdas o descartes, pasa la marca a *Descartada*.
book-rules-decks-back: "Para barajar de nuevo los descartes, borra todas las marcas de *Descartada*."
book-rules-decks-in: >-
  Para barajar una pista en el mazo, borra una de sus marcas de *Apartada* o, si no, de *Descartada*; si no tiene, no
  hagas nada.
book-rules-decks-aside: >-
  Para apartar una pista, pasa una de sus marcas de *Descartada* a *Apartada* o, si no, marca *Apartada* en una de sus
  líneas sin marca; si no puedes, no hagas nada.
book-rules-decks-left: "Las cartas que *quedan* en un mazo son sus líneas sin marca."
book-rules-decks-drawn: Una pista robada cuenta como leída hasta que acabe el capítulo, vaya adonde vaya.
book-rules-decks-lasting: De un capítulo a otro, deja las marcas tal cual.
book-rules-offers: >-
  Algunas pistas tienen ofertas. Tras los pasos de una sección, y antes de seguir, puedes aceptar cualquier oferta de
  una pista que tengas, si cumples su condición. Haz lo que diga. Si no te envía a otro sitio, sigues al final de esa
  sección y puedes aceptarla de nuevo, u otra. No hay ofertas en un final, en una muerte ni donde la sección lo prohíba.
book-rules-combining: >-
  Tras los pasos de una sección, y antes de seguir, puedes probar juntas dos pistas distintas que tengas, cuantas veces
  quieras. Suma sus números y busca la pista con ese número. Si arriba un recuadro nombra las dos tuyas, haz lo que diga
  y lee la pista como si te lo hubieran indicado. Si no, no sigas leyendo: no pasa nada. No puedes combinar en un final,
  en una muerte ni donde la sección lo prohíba.
book-rules-heroes-own: "Cada héroe tiene en tu hoja sus propios valores de {names}."
book-rules-heroes-retire: >-
  Un héroe que deja el grupo no vuelve: borra su marca. Aun así termina los pasos que sean suyos, y no puede irse dos
  veces.
book-rules-setup: Este libro no se lee de principio a fin, sino en el orden que tú elijas.
book-rules-setup-clues: Sus pistas están al final.
book-rules-setup-pencil: Necesitas lápiz y goma para la hoja de aventura, que puedes fotocopiar.
book-rules-setup-danger: Marca tu casilla en **{danger}**, empezando por la de borde grueso.
book-rules-setup-psychic: Marca la casilla {start} de **{psychic}**.
book-rules-setup-kit: "Empiezas con: {items}. Consulta cada objeto al final del libro."
book-rules-reading-title: Leer una sección
book-rules-reading: >-
  Lee la sección y sigue sus instrucciones de arriba abajo. Por último, elige una de las opciones cuya condición cumplas, haz
  lo que dice y pasa a la sección con su número. Cuando algo te envíe a otra sección, ve de inmediato y sáltate el resto.
book-rules-reading-visits: Anota cada sección que dejes, para saber por dónde has pasado.
book-rules-reading-back: Recuerda cuál fue la última sección que dejaste, porque puede que tengas que volver a ella.
book-rules-clues: Cuando se te indique leer una pista, búscala al final del libro y sigue sus instrucciones; luego continúa donde estabas.
book-rules-clues-items: Si es un objeto, anótalo en tu hoja; para descartarlo, bórralo.
book-rules-clues-premonitions: Anota las premoniciones.
book-rules-clues-own-premonitions: "Anota toda pista marcada como {kinds}."
book-rules-clues-story: Las pistas narrativas no se conservan.
book-rules-clues-again: Puede que se te envíe de nuevo a una pista, pero leerla nunca te devuelve lo que has perdido.
book-rules-clues-drawn: Anota cada pista que leas.
book-rules-gain: >-
  Cuando se te indique *tomar* una pista, anótala en tu hoja, aunque la hubieras perdido. Su entrada al final del libro dice
  para qué sirve, pero consultarla no cuenta como leerla.
book-rules-tags: El tipo de un objeto, como *{tag}*, figura bajo su nombre al final del libro.
book-rules-challenges-danger: Tienes éxito si el total iguala o supera el número de tu casilla en **{danger}**.
book-rules-danger-penalty: >-
  Si fueras a rebasar la última casilla, retrocede {penalty} en **{psychic}** y marca aquí la casilla {reset} desde la
  izquierda. El resto de ese movimiento se pierde.
book-rules-danger-reset: >-
  Si fueras a rebasar la última casilla, marca la casilla {reset} desde la izquierda. El resto de ese movimiento se pierde.
book-rules-psychic-levels: >-
  Tu hoja muestra a qué nivel pertenece cada casilla. Algunas cosas solo se perciben a partir de cierto nivel.
book-rules-routines: >-
  Una línea con un engranaje nombra un procedimiento. Sigue sus pasos con los números que da esa línea y luego continúa donde
  estabas. Cada procedimiento se explica después de estas reglas.
book-rules-death: La muerte no es el final. Paga lo que indica la sección y ve adonde te envíe. Conservas todo lo que tienes.
book-rules-returns-rewards: >-
  Desde entonces y hasta el final del capítulo, una sección por la que ya hayas pasado o una pista que ya hayas leído nunca te
  hace {rewards}. Todo lo demás se sigue aplicando.
book-rules-returns-always-rewards: >-
  Una sección por la que ya hayas pasado o una pista que ya hayas leído nunca te hace {rewards}. Todo lo demás se sigue
  aplicando.

# Playing in a terminal
terminal-hint: Escribe `help` para ver los comandos.
terminal-help-moves: >-
  Escribe el número de una opción o una jugada como `choose 2` (elegir), `sí`, `use 3` (usar), `power 3` (poder) o
  `discard 3` (descartar).
terminal-help-dice: En una tirada, Intro tira por ti; `4` es tu propia tirada; `with 3` o `4 with 3` usa una ventaja.
terminal-help-number: "`go 47` lleva a un número que hayas deducido."
terminal-help-commands: >-
  `undo` (deshacer), `look` (mirar), `items` (objetos), `moves` (jugadas), `save [ARCHIVO]` (guardar), `help` (ayuda),
  `quit` (salir)
terminal-enter: Intro
terminal-own-dice: O escribe el número que has sacado.
terminal-number: Escribe `go` y el número.
terminal-help-pieces: "`offer 5 1` acepta la oferta de una pista. `combine 11 20` o `11 + 20` prueba dos pistas juntas."
terminal-party: "Escribe sus números o nombres, separados por comas."
terminal-no-hero: "No hay ningún héroe `{name}`."
terminal-own-card: "O escribe el número o el nombre de la carta que has robado."
terminal-not-in-deck: "`{name}` no está entre las cartas que quedan en este mazo."
terminal-combine: "Para combinar dos de tus pistas, escribe sus números o nombres con `+` en medio."
terminal-illegal: "`{move}` no es posible aquí. Escribe `look` para ver las opciones."
terminal-closed: "La opción {n} está bloqueada."
terminal-saved: Partida guardada. Continúala con `--resume {file}`.

# Playing on a screen
play-needs-script: Esta página necesita JavaScript.
play-yes: Sí
play-no: "No"
play-try: Intentarlo
play-pass: Renunciar
play-retry: Volver a intentarlo
play-accept: Aceptar el fallo
play-roll: Tirar
play-roll-dice: "Tirar {dice}"
play-roll-against: "Tirar {dice} por el rival"
play-named: "{n} ({name})"
play-table: "El resultado depende de {roll}."
play-chart-row: "La fila depende de {n}."
play-chart-column: "La columna depende de {n}."
play-at-least: "Éxito si {roll} es igual o mayor que {against}."
play-at-most: "Éxito si {roll} es igual o menor que {against}."
play-above: "Éxito si {roll} es mayor que {against}."
play-under: "Éxito si {roll} es menor que {against}."
play-rolled-dice: "Sacas {n} con {dice}."
play-rolled-against: "El rival saca {n} con {dice}."
play-judged: "{outcome}: {total} contra {against}"
play-total: "En total, {n}."
play-no-row: "La tabla no tiene fila para el {n}."
play-rolled: "Sacas un {n}."
play-rolled-with: "Sacas un {n} (ventaja: {name})."
play-needed: "Éxito con {n} o más."
play-gain: "Obtienes: {name}"
play-loss: "Ya no tienes: {name}"
play-change: "{name}: {before} → {after}"
play-marked: "Marcas: {name}"
play-unmarked: "Desmarcas: {name}"
play-cap: "de {n}"
play-at-min: "{name}: mínimo alcanzado."
play-at-max: "{name}: máximo alcanzado."
play-overflow: "{name}: rebasas la última casilla."
play-no-repeat: Aquí hay una recompensa que no cuenta.
play-use: "Usar {name}"
play-power: "Usar el poder: {name}"
play-discard: "Descartar {name}"
play-discard-one: Elige qué descartas.
play-too-many: No puedes llevarlo todo. Elige qué dejas atrás.
play-number: ¿Has deducido un número?
play-number-go: Ir
play-number-wrong: "Desde aquí, el {n} no lleva a ninguna parte."
play-party: Tu grupo
play-party-range: "Elige de {least} a {most} héroes."
play-party-size:
  one: "Elige {n} héroe."
  other: "Elige {n} héroes."
play-who: "Elige un héroe"
play-joins: "{name} se une al grupo."
play-retires: "{name} deja el grupo."
play-active: "en acción"
play-retired: "ha dejado el grupo"
play-turn: "Turno de {name}"
play-own: "{name} de {hero}"
play-deal: "Robar la primera carta"
play-cards-left: "Cartas restantes: {n}"
play-ran-out: "{deck}: no queda ninguna carta que robar."
play-shuffled: "{deck}: se baraja el mazo. Cartas restantes: {n}"
play-shuffled-in: "{deck}: la carta *{name}* entra en el mazo."
play-set-aside: "{deck}: se aparta la carta *{name}*."
play-gain-copy: "Te quedas con: {name} ({n} en total)"
play-loss-copy: "Pierdes: {name} (te quedas con {n})"
play-combine: "Combinar dos pistas"
play-combine-first: "Primera pista"
play-combine-second: "Segunda pista"
play-combine-go: "Combinar"
play-combine-two: "Elige dos pistas distintas que tengas."
play-combine-wrong: "{first} y {second} no forman nada."
play-combined: "Combinar {first} y {second}"
play-guessed: "Esa respuesta no es correcta."
play-finish: Terminar aquí
play-closed: bloqueada
play-over: Fin
play-won: Has ganado
play-dead-end: No queda ninguna jugada. Es un callejón sin salida.
play-loop: Las cartas te hacen dar vueltas sin fin, sin ninguna jugada posible.
play-inventory: Inventario
play-nothing: vacío
play-begin: Empezar
play-undo: Deshacer
play-restart: Empezar de nuevo
play-restart-ask: ¿Empezar de nuevo? Esta partida se guardará con las anteriores.
play-copy: Copiar jugadas
play-copied: Copiadas. Envíaselas a quien escribió el juego.
play-rewards: "Tras una Vuelta atrás, y hasta el final del capítulo, una carta ya visitada o una pista ya robada nunca te hace {rewards}."
play-rewards-always: "Una carta ya visitada o una pista ya robada nunca te hace {rewards}."
play-not-regained: "No recuperas esto: {name}."
play-not-regained-rule: Volver a robar una pista nunca te devuelve lo que has perdido.
play-bonus: bonificación
play-malus: penalización
play-copy-yourself: Selecciona las jugadas y cópialas.
play-close: Cerrar
play-cancel: Seguir jugando
play-rules: Reglas
play-rules-lead: Esta página tira los dados, lleva las cuentas y aplica las reglas por ti.
play-key-move: Elegir la opción con ese número
play-note: Nota
play-note-on: "Nota sobre la carta {n}"
play-note-help: ¿Qué quieres comentar sobre esta carta? La nota se conserva mientras escribes y va en el archivo que guardes.
play-note-done: Hecho
play-notes: Tus notas
play-plays: Tu partida
play-name: Tu nombre (opcional)
play-save: Guardar en un archivo
play-save-help: Un solo archivo contiene todas tus partidas y notas. Envíaselo a quien escribió el juego.
play-saved: "Busca {file} en tus descargas y envíaselo a quien escribió el juego."
play-open: Abrir un archivo guardado
play-open-wrong: "{file} no es una partida guardada de este juego."
play-earlier: Partidas anteriores
play-namesakes: Partidas de otro juego u otra versión con este título o uno anterior
play-has-namesakes: Este navegador también guarda una partida de otro juego u otra versión con este título o uno anterior. Sigue intacta.
play-move-count: "Jugadas: {n}"
play-resume: Retomar
play-revised: El juego se ha revisado desde la última vez. Todas tus jugadas siguen valiendo.
play-cut: "El juego se ha revisado, así que tu partida sigue desde la jugada {n} de {total}. Se guarda entera con tus partidas anteriores."
play-copy-old: Copiar las jugadas antiguas
play-caught-up: Has seguido jugando en otra pestaña. Esta ya está al día.
play-not-kept: Este navegador no conserva tu partida. Guárdala en un archivo antes de cerrar la página.
play-stuck: Desde aquí ya no se puede terminar el juego, hagas lo que hagas. Es un defecto del juego, y conviene avisar.
play-way-back: "Volver a la carta {n}"
play-way-back-last: Fue el último momento en que aún se podía terminar.
play-way-back-some: Desde allí aún se puede terminar.
play-next: Gracias por jugar. Envía tu partida y tus notas, o prueba otro camino.
play-failed: Algo ha fallado en esta página. Recárgala para seguir desde tu última jugada.
play-fight-on: "Seguir luchando"
play-roll-on: "Seguir tirando"
play-roll-on-note: "Hasta que termine, haya algo que decidir o la próxima ronda pueda ser la última para ti."
play-guess-barred: "«{guess}» es correcto, pero falta algo."
play-key-move-enter: >-
  Elegir la opción con ese número. Donde hay un cuadro para respuestas, las teclas van a él; pulsa también Intro.
play-note-other: "O escribe sobre:"

screen-rules-hidden: >-
  Algunas opciones no aparecen en la lista. Si la historia te permite deducir un número o una respuesta, escríbelo en
  el cuadro bajo las opciones.
screen-rules-clues-items: "Lo que conservas aparece junto a tus marcadores. Ábrelo allí para releerlo."
screen-rules-tags: "El tipo de un objeto, como *{tag}*, figura bajo su nombre."
screen-rules-counters: >-
  Un contador es un número que esta página lleva por ti. Nunca baja de su mínimo ni supera su máximo.
screen-rules-flags: "Una palabra marcada aparece en tu inventario hasta que se desmarca."
screen-rules-challenges-danger: "Tienes éxito si el total iguala o supera el número resaltado en **{danger}**."
screen-rules-danger-penalty: >-
  Si fuera a rebasar la última casilla, **{psychic}** retrocede {penalty} y se vuelve a la casilla {reset}.
screen-rules-danger-reset: "Si fuera a rebasar la última casilla, se vuelve a la casilla {reset}."
screen-rules-psychic-levels: "Tu nivel aparece al lado. Algunas cosas solo se perciben a partir de cierto nivel."
screen-rules-decks: >-
  Cada mazo tiene sus propios descartes. El número junto a su nombre indica cuántas cartas quedan por robar.
screen-rules-combining: >-
  Bajo las opciones de una carta puedes combinar dos de tus pistas cuantas veces quieras. Una pareja errónea no cuesta
  nada.
screen-rules-heroes: >-
  El *líder* es el primer héroe de la lista que esté en el grupo en ese momento. El *héroe activo* es el líder.
screen-rules-heroes-retire: "Un héroe que deja el grupo no vuelve. Aun así termina los pasos que sean suyos."
screen-rules-items: Cuando puedes usar un objeto, aparece entre tus opciones. Al usarlo, se descarta.
screen-rules-routines: >-
  Un procedimiento es una serie de pasos que esta página sigue por ti. Cada uno se explica más abajo.

# Publishing
published-play-save-help: Un solo archivo contiene todas tus partidas. Ábrelo aquí para continuar, en este navegador o en otro.
published-play-saved: "Busca {file} en tus descargas."
published-play-stuck: Desde aquí ya no se puede terminar el juego, hagas lo que hagas.
published-play-next: Gracias por jugar. Quizá haya otro camino que probar.
copyright: "© {author}"
notes-page: Notas
contents: Índice
front-cover: Cubierta
copy-the-sheet: Copia esta hoja en papel antes de empezar.
box-glue: Pegar
card-count:
  one: "{n} carta"
  other: "{n} cartas"
markers: Fichas para marcar casillas
