# Portuguese as in Brazil, written by a language model. The keys and placeholders are those of the English catalogue.
# A card, a clue or an amount may bring its article, so none follows “a”, “de”, “em” or “por”, which would contract.

# Names
card: "a carta **{number}**"
clue: "a **pista {number}**"
clue-heading: "**Pista {number}**"
chapter: "Capítulo {number}"
chapter-word: Capítulo
clue-word: Pista
danger-name: Perigo
psychic-name: Intuição
story-cards: Cartas de história
starter-kit: Equipamento inicial
item: Item
premonition: Premonição
story: Pista narrativa
climbing: Escalada
fighting: Combate
dexterity: Destreza
perception: Percepção
strength: Força

# Steps
danger-up: {one: "suba {n} casa em **{name}**", other: "suba {n} casas em **{name}**"}
danger-down: {one: "desça {n} casa em **{name}**", other: "desça {n} casas em **{name}**"}
psychic-up: {one: "avance {n} casa em **{name}**", other: "avance {n} casas em **{name}**"}
psychic-down: {one: "recue {n} casa em **{name}**", other: "recue {n} casas em **{name}**"}
counter-up: "some {n} a **{name}**"
counter-down: "subtraia {n} de **{name}**"
counter-up-one: "some {n} a **{name}**"
counter-down-one: "subtraia {n} de **{name}**"
counter-set: "ajuste **{name}** para {n}"
draw: "compre {clue}"
discard: "descarte {clue} (se a tiver)"
discard-held: "descarte {clue}"
discard-any: "descarte um {item} à sua escolha"
discard-all: "descarte todo {item} que tiver"
gain: "pegue {clue}"
gain-unread: "pegue {clue} sem seguir as instruções dela"
counter-add: "some {n} a **{name}**"
counter-take: "subtraia {n} de **{name}**"
counter-double: "dobre **{name}**"
counter-less: "{change}, menos {n}"
counter-blank: "______ ({name})"
mark: "marque *{name}*"
unmark: "desmarque *{name}*"
mark-all: "marque {names}"
unmark-all: "desmarque {names}"
end: "o jogo termina: ***{name}***"
while: "enquanto {condition}, {clauses}"
while-block: "repita enquanto {condition}:"
do: "**{name}**"
do-with: "**{name}**: {details}"
argument: "{name} {n}"
argument-for: "{n} para “{name}”"
argument-same: "o mesmo valor de {name}"
difficulty: "você precisa tirar pelo menos {n}"
goto: "vá imediatamente para {card}"
nothing: nada acontece
carry-on: continue
sentence: "{clauses}."
clauses: "{first}, {second}"
clauses-last: "{first} e depois {second}"
if: "se {condition}, {clauses}"
if-block: "se {condition}:"
else: "caso contrário, {clauses}"
else-block: "caso contrário:"
else-if-block: "caso contrário, se {condition}:"
may: Opcional
may-then: "se fizer isso, {clauses}"
may-block: "se fizer isso:"
rule: Regra especial

# Decks
deal: "compre a carta do topo do baralho **{deck}**"
deal-else: "{deal} ou, se não houver nenhuma, {clauses}"
deal-else-block: "{deal} ou, se não houver nenhuma:"
deal-again: "depois compre de novo: repita o passo que fez você comprar esta carta"
reshuffle: "embaralhe de volta no baralho **{deck}** os descartes dele"
shuffle-in: "embaralhe {clue} no baralho **{deck}**"
set-aside: "deixe de lado {clue} (dos descartes ou, senão, do baralho **{deck}**)"
cards-left: "o número de cartas que restam no baralho **{deck}**"
deck-shuffle: "Embaralhe o baralho **{deck}**."
deck-shuffle-without: "Deixe de lado {clues} e embaralhe o resto do baralho **{deck}**."
deck-marked-aside: "as cartas marcadas com *Começa de lado*"
starts-aside: Começa de lado
deck-reshuffles: Se este baralho estiver vazio quando você tiver de comprar, embaralhe nele antes os descartes.
discard-dealt: Descarte e depois leia
pile-aside: De lado
pile-held: Na mão
pile-discarded: Descartada

# Copies, shared clues, offers and combinations
copies: "{n} cópias"
copies-of:
  one: "vez {clue}"
  other: "vezes {clue}"
copies-held: "o número de vezes que você tem {clue}"
shared-clues: Todos os capítulos
offers:
  one: Oferta
  other: Ofertas
offers-note: "Enquanto você tiver isto, no fim de uma carta de história:"
offers-note-chapter: "Enquanto você tiver isto, no fim de uma carta de história do capítulo {number}:"
offer-otherwise: só se nenhuma outra oferta desta pista estiver disponível
no-offers: aqui você não pode aceitar ofertas
no-combining: aqui você não pode combinar pistas
no-offers-or-combining: aqui você não pode aceitar ofertas nem combinar pistas
combined: "você combinou {first} e {second}"
combined-in-chapter: "você combinou {first} e {second} no capítulo {number}"
combined-discard-both: descarte as duas
combined-keep-both: guarde as duas
combined-keep-plain: guarde isto
combined-keep: guarde isto, mesmo que já o tenha perdido
wrong: "a cada palpite errado, {clauses}"
wrong-block: "a cada palpite errado:"

# Secrets, hints and answers
secret: "o **segredo {number}**"
hint: "a **dica {number}**"
secret-word: Segredo
hint-word: Dica
secrets: Segredos
hints: Dicas
secret-read: "leia {secret}"
secret-unseen: veja o que acontece
secret-back: Só quando indicado
hint-back: Só se precisar
secret-footer: Leia e devolva
secrets-note: Leia só o que foi indicado, e lembre onde você estava.
hints-note: Leia uma de cada vez, e só se precisar.
hint-one: "Precisa de ajuda? Leia {hints}."
hint-many: "Precisa de ajuda? Leia uma de cada vez: {hints}."
all-hidden-answer: "o caminho não está impresso: você precisa descobrir a resposta"
answer-only-if: "{condition} Se não, pare de ler: seu palpite conta como errado."
answer-in-chapter: "Somente no capítulo {number}."
answer-right: Está certo!
decoder: Decifrador
decoder-try: "teste cada palpite no **Decifrador**"
decoder-spell: >-
  Escreva seu palpite sem espaços, acentos nem pontuação: Ç conta como C. Um algarismo conta como uma letra.
decoder-add: >-
  Procure a primeira letra na coluna 1, a segunda na coluna 2, e assim por diante. Depois da coluna {n}, continue pela
  coluna 2. Some os números.
decoder-example: "Por exemplo, {word} dá {sum}."
decoder-find: >-
  Procure seu total na lista abaixo das letras. A linha deve indicar o que você está lendo ou uma pista que você tenha.
decoder-read: "Some a chave dessa linha ao número que você achou para a sua **última letra**, e leia o segredo com o número obtido."
decoder-wrong: Se não houver essa letra, linha ou segredo, seu palpite está errado.
decoder-total: Total
decoder-place: Onde
decoder-key: Chave
rules-secrets-title: Segredos e dicas
rules-secrets: >-
  Quando tiver de ler um segredo, leia só o desse número e faça o que ele diz. Se ele não mandar você a outro lugar,
  continue de onde estava.
rules-secrets-place: >-
  Mantenha os segredos de todos os capítulos em uma pilha, virados para baixo e em ordem de número, e devolva cada um
  depois de ler.
rules-secrets-booklet: Os segredos estão em um livreto à parte.
book-rules-secrets-place: Os segredos estão no fim do livro.
rules-secrets-chosen: >-
  Quando uma opção indicar um segredo, escolha primeiro: depois de lê-lo, você não pode mudar de ideia.
rules-answers: >-
  Quando a história pedir uma resposta, como uma senha, teste seu palpite no **Decifrador**, que traz suas instruções.
  Ele não mostra nenhuma resposta e pode ficar à vista.
rules-answers-combining: Testar duas pistas juntas não conta como palpite.
rules-hints: Onde houver dicas indicadas, você pode lê-las uma de cada vez, nessa ordem. Elas não custam nada.
rules-hints-place: Mantenha-as viradas para baixo, em uma pilha à parte.
rules-hints-booklet: Elas estão no fim do livreto.
book-rules-hints-place: Elas estão nas últimas páginas.
terminal-help-word: "`say sésamo` testa uma resposta que você descobriu."
terminal-help-hint: "`hint` mostra a próxima dica de uma carta e, depois, a melhor jogada."
terminal-word: "Digite `say` e a resposta."
terminal-has-hints: "Precisa de ajuda? Digite `hint`."
terminal-advice-move: "Melhor jogada: **{move}**"
terminal-advice-hidden: Aqui a melhor jogada é uma que é preciso descobrir.
terminal-advice-chance: "Chance de vencer com o melhor jogo: {chance}."
terminal-advice-lost: Daqui já não é possível vencer.
play-word: Descobriu uma resposta?
play-word-go: Testar
play-word-wrong: "“{word}” não leva a lugar nenhum daqui."
play-hint: "Dica {n} de {total}"
play-hint-ask: Ver uma dica
play-hint-more: Ver outra dica

# Heroes
hero: Herói
heroes: Heróis
hero-leader: o líder
hero-chosen: esse herói
hero-active: o herói ativo
hero-each: cada herói
own-leader: "{name} do líder"
own-chosen: "{name} desse herói"
own-active: "{name} do herói ativo"
own-up: "{hero} ganha {n} de **{name}**"
own-down: "{hero} perde {n} de **{name}**"
own-set: "ajuste {name} para {n}"
own-add: "some {n} a {name}"
own-take: "subtraia {n} de {name}"
own-flag: "{text} para {hero}"
who: Escolha um herói
everyone: "para cada herói, um de cada vez, {clauses}"
everyone-block: "para cada herói, um de cada vez:"
retire: "{hero} sai do grupo. Se for o último, o jogo termina: ***{name}***"
hero-is: "{hero} for {name}"
hero-is-not: "{hero} não for {name}"
hero-with: "{name} estiver no grupo"
hero-with-not: "{name} não estiver no grupo"
party-size: o número de heróis no grupo
party-of-one: o grupo tiver só um herói
party-several: o grupo tiver mais de um herói
party-exactly: "o grupo tiver {n} heróis"
party-at-least: "o grupo tiver {n} heróis ou mais"
party-at-most: "o grupo tiver no máximo {n} heróis"
in-party: No grupo
hero-notes: Os contadores de cada herói
hero-notes-elsewhere: As regras dizem mais sobre isto.
times: "{n} × {value}"

# Dice and amounts
number-1: um
number-2: dois
number-3: três
number-4: quatro
die: "{n} dado"
dice: "{n} dados"
die-sided: "{n} dado de {sides} faces"
dice-sided: "{n} dados de {sides} faces"
dice-short: "{count}d{sides}"
dice-value: "o resultado de {dice}"
roll: "role {dice}"
roll-against: "depois role {dice} pelo adversário"
roll-plus: "{roll} e some {n}"
roll-minus: "{roll} e subtraia {n}"
roll-from: "{roll} e calcule {n} menos o resultado"
total-that: o total
total-yours: o seu total
total-against: o do adversário
total-equal: for igual
total-more: for maior
total-less: for menor
row-otherwise: Outro
chart-total: Total
chart-note: Ajuste cada contador para o número indicado sob esse total.
chart-row: "procure a linha para {n}"
chart-column: "procure a coluna para {n}"
chart-result: "o resultado"
chart-sets: "cada casa indica {names}"
chart-gains: "cada casa indica o ganho de {names}"
chart-loses: "cada casa indica a perda de {names}"
chart-symbol: "{symbol} vale {n}."
chart-range: "{low} a {high}"
chart-or-less: "{n} ou menos"
chart-or-more: "{n} ou mais"
given: "o valor indicado de *{name}*"
given-for: "o valor indicado para “{name}”"
plus: "{first} mais {second}"
minus: "{first} menos {second}"
then-minus: "{first}, menos {second}"
yours: "seu valor de {name}"
flag-value: "1 se *{name}* tiver uma marca"
count: "o número dos seus {items}"
any-item: item
any-items: itens
tagged-item: "item do tipo *{tag}*"
tagged-items: "itens do tipo *{tag}*"
named-item: "{name} ({clue})"

# Conditions
has: "você tiver {clue}"
has-not: "você não tiver {clue}"
has-none: "você não tiver nem {clue}"
has-not-all: "lhe faltar {clue}"
drew: "você já tiver comprado {clue}"
drew-not: "você ainda não tiver comprado {clue}"
drew-none: "você ainda não tiver comprado nem {clue}"
seen: "você já tiver visitado {card}"
seen-not: "você ainda não tiver visitado {card}"
seen-none: "você ainda não tiver visitado nem {card}"
seen-here: você já tiver visitado esta carta antes
seen-here-not: esta for a sua primeira vez nesta carta
level: "o seu nível de {name}"
compared: "o valor de {name}"
at-least: "{name} for {n} ou mais"
at-most: "{name} for {n} ou menos"
equal: "{name} for {n}"
unequal: "{name} não for {n}"
between: "{name} for de {low} a {high}"
no-less: "{name} igualar ou superar {n}"
no-more: "{name} não superar {n}"
more: "{name} for maior que {n}"
less: "{name} for menor que {n}"
marked: "a caixa *{name}* estiver marcada"
marked-not: "a caixa *{name}* não estiver marcada"
marked-all: "as caixas {names} estiverem marcadas"
marked-any: "a caixa {names} estiver marcada"
marked-none: "as caixas {names} estiverem em branco"
holds-any: "você tiver algum {item}"
holds-none: "você não tiver nenhum {item}"
holds-at-least: "você tiver pelo menos {n} {items}"
holds-at-most: "você tiver no máximo {n} {items}"
holds-exactly: "você tiver exatamente {n} {items}"
and: "{first} e {second}"
or: "{first} ou {second}"
nor: "{first} nem {second}"
labelled: "{label}: {text}"
grouped: "({condition})"
and-either: "{first} e, além disso, ou {second}"
or-else: "{first}, ou então {second}"
any-below: "algum dos casos a seguir ocorrer"

# Challenges
challenge: "Teste de {type}"
challenge-optional: opcional
challenge-required: obrigatório
win: Sucesso
lose: Falha
tie: Empate
bonus: "some {n} à sua rolagem"
malus: "subtraia {n} da sua rolagem"
retry-may: você pode tentar de novo
retry-must: role de novo

# Ways on
choose: Escolha
pick: Escolha uma opção
go-on: Continue
option-if: "somente se {condition}"
option-otherwise: somente se não houver outra opção
option-back: volte para a última carta de história de que você saiu
option-hidden: oculta dos jogadores
all-hidden: "o caminho não está impresso: você precisa descobrir o número dele"
worked-out: você descobriu este número
worked-out-at: "você descobriu este número ao ler {card}"
worked-out-barred: "se {condition} e {barred}, volte e escolha de novo"
worked-out-first: "se {condition}, faça isto antes de continuar a leitura"
worked-out-drawn: "se {condition}, faça isto primeiro e só continue a leitura quando esta pista for indicada"
returns: Retorno
returns-note: Você pode voltar. A partir daí, nenhuma carta ou pista dá a mesma recompensa duas vezes.
death: Você morre
death-to: "vá para {card}"
death-back: volte para a última carta de história de que você saiu
death-again: releia desde o início a carta de história em que você está
goal: Objetivo cumprido
goal-next: "você pode passar ao capítulo {number} com tudo o que tem"
goal-last: você pode encerrar o jogo aqui
ending: Final
ending-final: o jogo terminou
ending-win: Você venceu.
turn-over: Vire a carta
more-options: Mais opções

# Clues
keep: Guarde esta carta
keep-kit: Você começa com esta carta
discard-story: Leia e descarte
booster: "Reforço de {type}"
booster-note: Você o perde se tirar 1 ao usá-lo
use: Uso único
use-clauses: "antes de qualquer decisão ou rolagem, você pode descartar este item. Se fizer isso, {clauses}"
use-block: "antes de qualquer decisão ou rolagem, você pode descartar este item. Se fizer isso:"
power: Poder
power-type: "qualquer teste de {type}"
power-any: qualquer teste
power-win: ter sucesso sem rolar
power-win-when: "em {challenge}, {clauses}"
power-reroll: rolar de novo
power-reroll-when: "após falhar na rolagem em {challenge}, {clauses}"
power-if: "se {condition}, {clauses}"
power-free: "você pode {effect}"
power-cost: "você pode {effect}. Para isso, {clauses}"
power-first: "Se fizer isso, primeiro:"
tag-limit: "{tag} (máx. {n})"

# Cover cards
your-goal: Seu objetivo
start-at: "Comece com {card}"
cover-note: Deixe esta carta no topo do baralho de história. Só leia uma carta quando o jogo mandar.

# The board
always-loses: Um 1 é sempre uma falha
to-win: Tire este número ou mais para ter sucesso.
penalty: "Ao passar do fim: recue {n} em {name} e siga a seta."
past-the-top: "Ao passar do fim: siga a seta."
start: Início
level-number: "Nível {n}"
booster-slot: Reforço
booster-slot-note: Antes de rolar, ponha aqui um reforço do tipo certo. Com um 1, ele é descartado.
movers: Marcadores para recortar

# The record sheet
record: Ficha de registro
record-note: Preencha uma coluna ao terminar cada capítulo, para poder guardar o jogo.
record-danger: "{name} (casa, a partir da esquerda)"
record-items: Pistas que você guarda
flags: Marque quando o jogo mandar
counter-range: "{min} – {max}. {label}: {start}"
counter-cap: "o valor de **{name}** nunca é aumentado acima de **{cap}**"
counter-at: "**ao chegar a {n}**"
flag-ticked: "ao marcar *{name}*"
flag-cleared: "ao desmarcar *{name}*"
end-in-chapter: "{when}, no capítulo {number}"
end-instead: "{when}, no capítulo {number}, em vez disso"
at-end: "{when}: {clauses}"
at-end-block: "{when}:"

# Routines
reference: Referência
reference-note: Mantenha esta carta à vista.
reference-more: Continuação
reference-too-long: Este procedimento não cabe em uma carta. Os passos dele estão nas regras.
routine-takes: "A linha que mandou você para cá dá um número para: {names}."
routine-number: "*{name}*"
routine-default: "*{name}* ({n}, se não houver indicação)"
routine-usual: "Salvo indicação em contrário: {names}."
routine-counters: "Anote na sua ficha: {names}."

# The rules
rules: Como jogar
rules-setup-title: Preparação
rules-setup: Ordene por número as cartas de história do capítulo sob a carta de capa, que diz por onde começar.
rules-setup-clues: Ordene as pistas do capítulo por número, viradas para baixo.
rules-setup-pencil: Tenha à mão um lápis e a ficha de registro.
rules-setup-pencil-alone: Tenha um lápis à mão.
rules-setup-dice: "Você precisa de {dice}."
rules-setup-die: "Salvo indicação em contrário, os dados têm {die} faces."
rules-setup-odd-die: "Se não tiver um dado de {sides} faces, role um de {larger} até tirar {sides} ou menos."
rules-setup-danger: Ponha um marcador na casa Início da trilha **{danger}**.
rules-setup-psychic: Ponha um marcador na casa {start} da trilha **{psychic}**.
rules-setup-counters: Cada contador mostra o seu valor inicial.
rules-setup-kit: "Pegue o equipamento inicial: {items}."
rules-opening: Antes de tudo, observe bem a ilustração no verso do tabuleiro.
rules-opening-text: Antes de tudo, leia o verso do tabuleiro.
one-face-rules-setup: >-
  Ordene as cartas de história do capítulo pelo número no verso, viradas para baixo, sob a carta de capa, que diz por
  onde começar.
one-face-rules-reading: >-
  Vire a carta para cima, leia e siga as instruções de cima para baixo. Por fim, escolha uma das opções cuja condição
  você cumpra, faça o que ela diz e procure a carta com o número indicado. Quando algo mandar você para outra carta de
  história, vá imediatamente e ignore o resto.
rules-reading-title: Como ler uma carta
rules-reading: >-
  Leia a carta, e também o verso se ela disser *Vire a carta*, e siga as instruções de cima para baixo. Por fim, escolha
  uma das opções cuja condição você cumpra, faça o que ela diz e procure a carta com o número indicado. Quando algo
  mandar você para outra carta de história, vá imediatamente e ignore o resto.
rules-reading-free: Você decide se faz ou não o que estiver marcado como *Opcional*.
rules-reading-visits: >-
  Ponha cada carta à parte ao sair dela: só então ela conta como visitada. O jogo pode mandar você de volta a ela.
rules-reading-back: Lembre-se da última carta de história de que saiu, pois talvez tenha de voltar a ela.
rules-hidden: >-
  Algumas opções não estão impressas. Se a história permitir descobrir o número de uma delas, escolha-a como qualquer outra.
rules-hidden-clues: Pode ser o número de uma pista.
rules-clues-title: Pistas
rules-clues: Ao comprar uma pista, leia-a e siga as instruções; depois continue de onde parou.
rules-clues-items: Mantenha os itens à sua frente.
rules-clues-premonitions: Guarde as premonições.
rules-clues-own-items: "Toda pista marcada como {kinds} é um item."
rules-clues-own-premonitions: "Guarde toda pista marcada como {kinds}."
rules-clues-story: Descarte as pistas narrativas.
rules-clues-again: Se comprar uma pista pela segunda vez, leia-a de novo, mas comprar nunca devolve o que você perdeu.
rules-clues-drawn: Deixe à parte as pistas descartadas, para saber quais já comprou.
rules-gain: Quando o jogo mandar *pegar* uma pista, procure-a e guarde-a, mesmo que a tenha perdido. Isso não conta como comprá-la.
rules-carrying-title: O que você carrega
rules-tags: O tipo de um item, como *{tag}*, aparece abaixo do nome.
rules-carrying: >-
  Você pode carregar {limits}. Se um novo item fizer você passar de um limite, descarte imediatamente um desse tipo. Pode ser
  o novo.
limit: "no máximo {n} {items}"
rules-counters-title: Contadores
rules-counters: Um contador é um número que você mantém anotado. Ele nunca fica abaixo do mínimo nem acima do máximo.
rules-counters-ends: >-
  Alguns contadores dizem o que acontece em um dos extremos. Faça isso assim que o contador chegar lá e depois continue, a
  menos que tenha de ir para outro lugar. Só acontece de novo se o contador sair desse extremo e voltar.
rules-flags: Quando o jogo mandar marcar uma palavra, marque a caixa dela na sua ficha. Ela fica marcada até o jogo mandar desmarcá-la.
rules-flags-secret: Se a palavra não tiver caixa, escreva-a ao lado de uma em branco.
rules-challenges-title: Testes
rules-challenges: Em um teste, role um dado e some os bônus que tiver.
rules-challenges-optional: Você pode recusar um teste opcional.
rules-challenges-boosters: Antes de rolar, você pode usar um reforço do mesmo tipo e somá-lo também.
rules-challenges-danger: Você tem sucesso se o total igualar ou superar o número sob o marcador da trilha **{danger}**.
rules-challenges-difficulty: Se o teste disser de quanto você precisa, é esse número que deve alcançar.
rules-challenges-one: "**Um 1 é sempre uma falha.**"
rules-challenges-lost: Ele também faz você descartar o reforço usado.
rules-powers: O *Poder* de um item diz quando ele pode ajudar. Usá-lo não descarta o item, a menos que o texto diga isso.
rules-danger: O marcador sobe e desce casa a casa e nunca fica abaixo da primeira.
rules-danger-penalty: >-
  Se o marcador for passar da última casa, recue {penalty} em **{psychic}** e ponha-o na casa {reset} a partir da esquerda,
  para onde aponta a seta. O resto desse movimento é perdido.
rules-danger-reset: >-
  Se o marcador for passar da última casa, ponha-o na casa {reset} a partir da esquerda. O resto desse movimento é perdido.
rules-psychic: O valor fica sempre entre {min} e {max}.
rules-psychic-levels: >-
  O tabuleiro mostra a que nível pertence cada casa. Algumas coisas só podem ser percebidas a partir de certo nível.
rules-items-title: Como usar um item
rules-items: Sempre que for escolher ou rolar, você pode descartar um item de *Uso único* e seguir as instruções dele.
rules-shared: "Ordene também por número, viradas para baixo, as pistas marcadas com *Todos os capítulos*."
rules-party:
  one: "Escolha {n} herói para o seu grupo."
  other: "Escolha {n} heróis para o seu grupo."
rules-party-range: "Escolha de {min} a {max} heróis para o seu grupo."
rules-party-all: Todos os heróis fazem parte do seu grupo.
rules-party-cards: Disponha as cartas deles na ordem dos números.
rules-shuffle: A carta de capa de cada capítulo diz como preparar os baralhos dele.
rules-guesses: >-
  Onde estiver dito o que custa um palpite errado, faça isso a cada número ou palavra errada e escolha de novo.
rules-lasting: >-
  As pistas marcadas com *Todos os capítulos* servem em qualquer capítulo. Ao começar um, devolva as que você não tiver;
  nenhuma conta ainda como comprada, então uma perdida pode voltar.
rules-copies-title: Cópias
rules-copies: >-
  Cada cópia que você tem conta como uma. Usar, perder ou descartar uma pista tira uma só cópia, a menos que você deva
  descartar todas as do tipo dela.
rules-copies-more: >-
  Se um item diz quantas cópias tem, você recebe mais uma sempre que o compra ou pega, mesmo uma perdida, até ter todas.
rules-decks-title: Baralhos
rules-decks: >-
  Cada baralho fica virado para baixo, com seus próprios descartes ao lado. Ao comprar uma carta com o nome do baralho na frente,
  ponha-a logo nos descartes e depois leia-a.
rules-decks-kept: >-
  Guarde qualquer outra, mesmo que já a tenha perdido, e leia-a. Ao ser usada, perdida ou descartada, ela vai para esses
  descartes.
rules-decks-reshuffle: >-
  Se o baralho {decks} estiver vazio quando você tiver de comprar, embaralhe nele antes os descartes.
rules-decks-empty: Se não houver carta para comprar, continue sem ela.
rules-decks-in: >-
  Para embaralhar uma carta no baralho, pegue uma cópia que esteja de lado ou, senão, uma dos descartes; se não houver,
  não faça nada.
rules-decks-aside: >-
  Para deixar uma carta de lado, pegue uma cópia dos descartes ou, senão, procure-a no baralho e embaralhe-o; se não
  houver, não faça nada.
rules-decks-left: >-
  Só *restam* num baralho as cartas que podem ser compradas: não os descartes, nem as que estão na mão ou de lado.
rules-decks-drawn: >-
  Anote o número de cada carta comprada: ela conta como comprada até o fim do capítulo, vá para onde for.
rules-decks-lasting: De um capítulo para outro, deixe como estão cada baralho, seus descartes e o que está de lado.
rules-offers-title: Ofertas
rules-offers: >-
  Algumas pistas têm ofertas. Depois dos passos de uma carta de história, e antes de seguir, você pode aceitar qualquer
  oferta de uma pista que tenha, se cumprir a condição. Faça o que ela diz. Se ela não o mandar para outro lugar, você
  continua no fim dessa carta e pode aceitá-la de novo, ou outra. Não há ofertas num final, numa morte nem onde a carta
  as proíba.
rules-offers-hidden: Uma oferta também pode não estar impressa, para você descobrir.
rules-offers-rewards: Uma oferta recompensa você todas as vezes.
rules-combining-title: Combinar pistas
rules-combining: >-
  Depois dos passos de uma carta de história, e antes de seguir, você pode juntar duas pistas diferentes que tenha,
  quantas vezes quiser. Some os números delas e procure a pista com esse número. Se um quadro no alto citar as suas
  duas, faça o que ele diz, e você terá comprado essa pista. Senão, devolva-a sem ler: nada acontece. Não se combina num
  final, numa morte nem onde a carta o proíba.
rules-heroes-title: Heróis
rules-heroes: "O *líder* é o herói de menor número que estiver no grupo no momento. O *herói ativo* é o líder."
rules-heroes-who: "Ao escolher um herói, escolha um do grupo; ele passa a ser o ativo nos passos daquele quadro."
rules-heroes-everyone: >-
  Os passos para *cada herói* são feitos na ordem dos números, por quem estiver no grupo quando chegar a sua vez; cada
  um é o ativo na sua vez.
rules-heroes-own: "Cada herói tem na carta seus próprios valores de {names}."
rules-heroes-pencil: Anote-os ali a lápis, a partir dos que ela marca.
rules-heroes-ends: >-
  Quando um contador próprio de um herói chega a um extremo, esse herói é o ativo para o que acontece ali. Os extremos
  de cada herói contam em separado.
rules-heroes-stays: >-
  Esse herói continua ativo para tudo o que esses passos provocarem, como pistas e itens, até que terminem ou mandem
  você para outro lugar.
rules-heroes-retire: >-
  Um herói que sai do grupo não volta: guarde a carta dele. Ele ainda termina os passos que forem seus, e não pode sair
  duas vezes.
rules-heroes-items: Tudo o que você tem é do grupo inteiro.
rules-items-heroes: Você não pode fazer isso ao escolher heróis.
rules-items-decks: Comprar de um baralho não é escolher nem rolar.
rules-routines-title: Procedimentos
rules-routines: >-
  Uma linha com uma engrenagem indica um procedimento. Siga os passos dele com os números dessa linha e depois continue de
  onde parou. Cada procedimento é explicado abaixo e tem uma carta de referência.
rules-death-title: Morte
rules-death: A morte não é o fim. Pague o que a carta pede e vá para onde ela mandar. Você fica com tudo o que tem.
rules-returns-title: Retornos
rules-rewards-title: Recompensas
rules-returns: Um Retorno permite voltar para buscar o que você deixou passar.
rules-returns-rewards: >-
  A partir daí e até o fim do capítulo, uma carta já visitada ou uma pista já comprada nunca faz você {rewards}. Todo o resto
  continua valendo.
rules-returns-always: Um Retorno permite voltar para buscar o que você deixou passar.
rules-returns-always-rewards: >-
  Uma carta já visitada ou uma pista já comprada nunca faz você {rewards}. Todo o resto continua valendo.
rules-reward-psychic: avançar em **{psychic}**
rules-reward-danger: descer em **{danger}**
rules-finishing-title: Fim do jogo
rules-finishing: O jogo termina quando você chega a um final.
rules-finishing-goal: Você também pode encerrá-lo depois de cumprir o último objetivo.
rules-finishing-chapters: Ao cumprir o objetivo de um capítulo, comece o seguinte com tudo o que tem, do jeito que está.

# A gamebook
turn-to: vá para
clues: Pistas
clues-note: Só leia uma pista quando o livro mandar ou quando você a tiver.
sheet-items: O que você tem
sheet-other-items: O que mais você tem
sheet-limit: "{items} (no máximo {n})"
sheet-visits: Seções que você visitou
sheet-drawn: Pistas que você leu
book-card: "a seção **{number}**"
book-goto: "vá para {card}"
book-death-to: "vá para {card}"
book-draw: "leia {clue}"
book-drew: "você já tiver lido {clue}"
book-drew-not: "você ainda não tiver lido {clue}"
book-drew-none: "você ainda não tiver lido nem {clue}"
book-seen-here: você já tiver visitado esta seção antes
book-seen-here-not: esta for a sua primeira vez nesta seção
book-option-back: volte para a última seção de que você saiu
book-death-back: volte para a última seção de que você saiu
book-death-again: releia desde o início a seção em que você está
book-returns-note: Você pode voltar. A partir daí, nenhuma seção ou pista dá a mesma recompensa duas vezes.
book-record: Ficha de aventura
deck-roll: Rolagem
deck-rolls-once: Role um dado de seis lados.
deck-rolls: "Role {n} vezes um dado de seis lados e leia os resultados como os algarismos de um número."
deck-ticks: Antes de usar esta tabela, marque cada caixa de contorno grosso.
deck-roll-again: Role de novo se essa linha não existir ou estiver marcada.
deck-roll-few: >-
  Com seis linhas sem marca ou menos, você pode rolar uma só vez e contá-las, rolando de novo se não bastarem.
book-deal: "compre uma carta da tabela **{deck}**"
book-deck-reshuffles: >-
  Se todas as linhas estiverem marcadas quando você tiver de comprar, apague antes as marcas em *Descartada*.
book-offers-note: "Enquanto você tiver isto, no fim de uma seção:"
book-offers-note-chapter: "Enquanto você tiver isto, no fim de uma seção do capítulo {number}:"
book-rules-party-cards: "Marque *No grupo* para cada um na sua ficha."
book-rules-lasting: >-
  As pistas marcadas com *Todos os capítulos* servem em qualquer capítulo. Ao começar um, nenhuma conta ainda como lida,
  então uma perdida pode voltar.
book-rules-copies-more: >-
  Se um item diz quantas cópias tem, você recebe mais uma sempre que tiver de lê-lo ou pegá-lo, mesmo uma perdida, até
  ter todas.
book-rules-decks: >-
  Cada baralho é uma tabela da sua ficha, com uma linha por carta. Uma carta está no baralho enquanto a linha dela não
  tiver marca. Para comprar, role até tirar uma linha assim. Marque *Descartada* e depois leia a pista.
book-rules-decks-kept: >-
  Se a linha tiver uma caixa em *Na mão*, marque essa no lugar: você guarda a pista, mesmo que já a tenha perdido. Ao
  usá-la, perdê-la ou descartá-la, passe a marca para *Descartada*.
book-rules-decks-back: "Para embaralhar de volta os descartes, apague todas as marcas em *Descartada*."
book-rules-decks-in: >-
  Para embaralhar uma pista no baralho, apague uma das marcas dela em *De lado* ou, senão, em *Descartada*; se não
  houver, não faça nada.
book-rules-decks-aside: >-
  Para deixar uma pista de lado, passe uma das marcas dela de *Descartada* para *De lado* ou, senão, marque *De lado*
  numa linha dela sem marca; se não der, não faça nada.
book-rules-decks-left: "As cartas que *restam* num baralho são as linhas sem marca."
book-rules-decks-drawn: Uma pista comprada conta como lida até o fim do capítulo, vá para onde for.
book-rules-decks-lasting: De um capítulo para outro, deixe as marcas como estão.
book-rules-offers: >-
  Algumas pistas têm ofertas. Depois dos passos de uma seção, e antes de seguir, você pode aceitar qualquer oferta de
  uma pista que tenha, se cumprir a condição. Faça o que ela diz. Se ela não o mandar para outro lugar, você continua no
  fim dessa seção e pode aceitá-la de novo, ou outra. Não há ofertas num final, numa morte nem onde a seção as proíba.
book-rules-combining: >-
  Depois dos passos de uma seção, e antes de seguir, você pode juntar duas pistas diferentes que tenha, quantas vezes
  quiser. Some os números delas e procure a pista com esse número. Se um quadro no alto citar as suas duas, faça o que
  ele diz e leia a pista como se tivessem mandado. Senão, não leia mais: nada acontece. Não se combina num final, numa
  morte nem onde a seção o proíba.
book-rules-heroes-own: "Cada herói tem na ficha seus próprios valores de {names}."
book-rules-heroes-retire: >-
  Um herói que sai do grupo não volta: apague a marca dele. Ele ainda termina os passos que forem seus, e não pode sair
  duas vezes.
book-rules-setup: Este livro não é lido do começo ao fim, e sim na ordem que você escolher.
book-rules-setup-clues: As pistas ficam no final.
book-rules-setup-pencil: Você precisa de lápis e borracha para a ficha de aventura, que pode ser copiada.
book-rules-setup-danger: Marque a sua casa na trilha **{danger}**, começando pela de contorno grosso.
book-rules-setup-psychic: Marque a casa {start} da trilha **{psychic}**.
book-rules-setup-kit: "Você começa com: {items}. Consulte cada item no final do livro."
book-rules-reading-title: Como ler uma seção
book-rules-reading: >-
  Leia a seção e siga as instruções de cima para baixo. Por fim, escolha uma das opções cuja condição você cumpra, faça o que
  ela diz e vá para a seção com o número indicado. Quando algo mandar você para outra seção, vá imediatamente e ignore o resto.
book-rules-reading-visits: Anote cada seção de que sair, para saber por onde passou.
book-rules-reading-back: Lembre-se da última seção de que saiu, pois talvez tenha de voltar a ela.
book-rules-clues: Quando o livro mandar ler uma pista, procure-a no final e siga as instruções; depois continue de onde parou.
book-rules-clues-items: Se for um item, anote-o na sua ficha; para descartá-lo, apague-o.
book-rules-clues-premonitions: Anote as premonições.
book-rules-clues-own-premonitions: "Anote toda pista marcada como {kinds}."
book-rules-clues-story: Pistas narrativas não são guardadas.
book-rules-clues-again: O livro pode mandar você reler uma pista, mas ler nunca devolve o que você perdeu.
book-rules-clues-drawn: Anote cada pista que ler.
book-rules-gain: >-
  Quando o livro mandar *pegar* uma pista, anote-a na sua ficha, mesmo que a tenha perdido. A descrição no final diz para que
  ela serve, mas consultá-la não conta como leitura.
book-rules-tags: O tipo de um item, como *{tag}*, aparece abaixo do nome, no final do livro.
book-rules-challenges-danger: Você tem sucesso se o total igualar ou superar o número da sua casa na trilha **{danger}**.
book-rules-danger-penalty: >-
  Se você for passar da última casa, recue {penalty} em **{psychic}** e marque aqui a casa {reset} a partir da esquerda. O
  resto desse movimento é perdido.
book-rules-danger-reset: >-
  Se você for passar da última casa, marque a casa {reset} a partir da esquerda. O resto desse movimento é perdido.
book-rules-psychic-levels: >-
  A sua ficha mostra a que nível pertence cada casa. Algumas coisas só podem ser percebidas a partir de certo nível.
book-rules-routines: >-
  Uma linha com uma engrenagem indica um procedimento. Siga os passos dele com os números dessa linha e depois continue de
  onde parou. Cada procedimento é explicado depois destas regras.
book-rules-death: A morte não é o fim. Pague o que a seção pede e vá para onde ela mandar. Você fica com tudo o que tem.
book-rules-returns-rewards: >-
  A partir daí e até o fim do capítulo, uma seção já visitada ou uma pista já lida nunca faz você {rewards}. Todo o resto
  continua valendo.
book-rules-returns-always-rewards: >-
  Uma seção já visitada ou uma pista já lida nunca faz você {rewards}. Todo o resto continua valendo.

# Playing in a terminal
terminal-hint: Digite `help` para ver os comandos.
terminal-help-moves: >-
  Digite o número de uma opção ou uma jogada como `choose 2` (escolher), `sim`, `use 3` (usar), `power 3` (poder) ou
  `discard 3` (descartar).
terminal-help-dice: Em uma rolagem, Enter rola por você; `4` é o resultado dos seus dados; `with 3` ou `4 with 3` usa um reforço.
terminal-help-number: "`go 47` leva a um número que você descobriu."
terminal-help-commands: >-
  `undo` (desfazer), `look` (olhar), `items` (itens), `moves` (jogadas), `save [ARQUIVO]` (salvar), `help` (ajuda),
  `quit` (sair)
terminal-enter: Enter
terminal-own-dice: Ou digite o número que você tirou.
terminal-number: Digite `go` e o número.
terminal-help-pieces: "`offer 5 1` aceita a oferta de uma pista. `combine 11 20` ou `11 + 20` testa duas pistas juntas."
terminal-party: "Digite os números ou nomes, separados por vírgulas."
terminal-no-hero: "Não há nenhum herói `{name}`."
terminal-own-card: "Ou digite o número ou o nome da carta que você comprou."
terminal-not-in-deck: "`{name}` não está entre as cartas que restam neste baralho."
terminal-combine: "Para combinar duas das suas pistas, digite os números ou nomes com `+` no meio."
terminal-illegal: "`{move}` não é possível aqui. Digite `look` para ver as opções."
terminal-closed: "A opção {n} está bloqueada."
terminal-saved: Jogo salvo. Continue depois com `--resume {file}`.

# Playing on a screen
play-needs-script: Esta página precisa de JavaScript.
play-yes: Sim
play-no: Não
play-try: Tentar
play-pass: Recusar
play-retry: Tentar de novo
play-accept: Aceitar a falha
play-roll: Rolar
play-roll-dice: "Rolar {dice}"
play-roll-against: "Rolar {dice} pelo adversário"
play-named: "{n} ({name})"
play-table: "O resultado depende de {roll}."
play-chart-row: "A linha depende de {n}."
play-chart-column: "A coluna depende de {n}."
play-at-least: "Sucesso se {roll} igualar ou superar {against}."
play-at-most: "Sucesso se {roll} não superar {against}."
play-above: "Sucesso se {roll} for maior que {against}."
play-under: "Sucesso se {roll} for menor que {against}."
play-rolled-dice: "Você tira {n} em {dice}."
play-rolled-against: "O adversário tira {n} em {dice}."
play-judged: "{outcome}: {total} contra {against}"
play-total: "O total é {n}."
play-no-row: "A tabela não tem linha para {n}."
play-rolled: "Você tira {n}."
play-rolled-with: "Você tira {n} (reforço: {name})."
play-needed: "Sucesso com {n} ou mais."
play-gain: "Você guarda: {name}"
play-loss: "Você não tem mais: {name}"
play-change: "{name}: {before} → {after}"
play-marked: "Você marca: {name}"
play-unmarked: "Você desmarca: {name}"
play-cap: "de {n}"
play-at-min: "{name}: mínimo atingido."
play-at-max: "{name}: máximo atingido."
play-overflow: "{name}: você passou da última casa."
play-no-repeat: Aqui há uma recompensa que não conta.
play-use: "Usar {name}"
play-power: "Usar o poder: {name}"
play-discard: "Descartar {name}"
play-discard-one: Escolha o que descartar.
play-too-many: Você não consegue carregar tudo isso. Escolha o que deixar para trás.
play-number: Descobriu um número?
play-number-go: Ir
play-number-wrong: "Daqui, o {n} não leva a lugar nenhum."
play-party: Seu grupo
play-party-range: "Escolha de {least} a {most} heróis."
play-party-size:
  one: "Escolha {n} herói."
  other: "Escolha {n} heróis."
play-who: "Escolha um herói"
play-joins: "{name} entra no grupo."
play-retires: "{name} sai do grupo."
play-active: "em ação"
play-retired: "saiu do grupo"
play-turn: "Vez de {name}"
play-own: "{name} de {hero}"
play-deal: "Comprar a carta do topo"
play-cards-left: "Cartas restantes: {n}"
play-ran-out: "{deck}: não resta nenhuma carta para comprar."
play-shuffled: "{deck}: o baralho é embaralhado. Cartas restantes: {n}"
play-shuffled-in: "{deck}: a carta *{name}* entra no baralho."
play-set-aside: "{deck}: a carta *{name}* é posta de lado."
play-gain-copy: "Você fica com: {name} ({n} ao todo)"
play-loss-copy: "Você perde: {name} (fica com {n})"
play-combine: "Combinar duas pistas"
play-combine-first: "Primeira pista"
play-combine-second: "Segunda pista"
play-combine-go: "Combinar"
play-combine-two: "Escolha duas pistas diferentes que você tenha."
play-combine-wrong: "{first} e {second} não formam nada."
play-combined: "Combinar {first} e {second}"
play-guessed: "Esse palpite está errado."
play-finish: Terminar aqui
play-closed: bloqueada
play-over: Fim
play-won: Você venceu
play-dead-end: Não resta nenhuma jogada. É um beco sem saída.
play-loop: As cartas fazem você andar em círculos para sempre, sem nenhuma jogada possível.
play-inventory: Inventário
play-nothing: vazio
play-begin: Começar
play-undo: Desfazer
play-restart: Recomeçar
play-restart-ask: Recomeçar? Esta partida ficará guardada com as anteriores.
play-copy: Copiar jogadas
play-copied: Copiadas. Envie-as a quem escreveu o jogo.
play-rewards: "Depois de um Retorno, e até o fim do capítulo, uma carta já visitada ou uma pista já comprada nunca faz você {rewards}."
play-rewards-always: "Uma carta já visitada ou uma pista já comprada nunca faz você {rewards}."
play-not-regained: "Você não recupera isto: {name}."
play-not-regained-rule: Comprar uma pista de novo nunca devolve o que você perdeu.
play-bonus: bônus
play-malus: penalidade
play-copy-yourself: Selecione as jogadas e copie-as.
play-close: Fechar
play-cancel: Continuar jogando
play-rules: Regras
play-rules-lead: Esta página rola os dados, faz as contas e aplica as regras por você.
play-key-move: Escolher a opção com esse número
play-note: Nota
play-note-on: "Nota sobre a carta {n}"
play-note-help: O que você quer comentar sobre esta carta? A nota é mantida enquanto você escreve e vai no arquivo que você salvar.
play-note-done: Pronto
play-notes: Suas notas
play-plays: Sua partida
play-name: Seu nome (opcional)
play-save: Salvar em um arquivo
play-save-help: Um só arquivo contém todas as suas partidas e notas. Envie-o a quem escreveu o jogo.
play-saved: "Procure {file} nos seus downloads e envie-o a quem escreveu o jogo."
play-open: Abrir um arquivo salvo
play-open-wrong: "{file} não é uma partida salva deste jogo."
play-earlier: Partidas anteriores
play-namesakes: Partidas de outro jogo ou outra versão com este título ou um anterior
play-has-namesakes: Este navegador também guarda uma partida de outro jogo ou outra versão com este título ou um anterior. Ela continua intacta.
play-move-count: "Jogadas: {n}"
play-resume: Retomar
play-revised: O jogo foi revisado desde a última vez. Todas as suas jogadas continuam valendo.
play-cut: "O jogo foi revisado, então sua partida continua da jogada {n} de {total}. Ela fica guardada inteira com as anteriores."
play-copy-old: Copiar as jogadas antigas
play-caught-up: Você continuou em outra aba. Esta já foi atualizada.
play-not-kept: Este navegador não guarda sua partida. Salve-a em um arquivo antes de fechar a página.
play-stuck: Daqui não é mais possível terminar o jogo, faça o que fizer. É um defeito do jogo, e vale a pena avisar.
play-way-back: "Voltar à carta {n}"
play-way-back-last: Foi o último momento em que ainda era possível terminar.
play-way-back-some: De lá ainda é possível terminar.
play-next: Agradecemos por jogar. Envie sua partida e suas notas, ou tente outro caminho.
play-failed: Algo deu errado nesta página. Recarregue-a para continuar da sua última jogada.
play-fight-on: "Continuar lutando"
play-roll-on: "Continuar rolando"
play-roll-on-note: "Até acabar, haver algo a decidir ou a próxima rodada poder ser a sua última."
play-guess-barred: "“{guess}” está certo, mas falta alguma coisa."
play-key-move-enter: >-
  Escolher a opção com esse número. Onde há um campo para respostas, as teclas vão para ele; aperte também Enter.
play-note-other: "Ou escreva sobre:"

screen-rules-hidden: >-
  Algumas opções não aparecem na lista. Se a história permitir descobrir um número ou uma resposta, digite no campo
  abaixo das opções.
screen-rules-clues-items: "O que você guarda aparece junto aos seus valores. Abra ali para ler de novo."
screen-rules-tags: "O tipo de um item, como *{tag}*, aparece abaixo do nome."
screen-rules-counters: >-
  Um contador é um número que esta página mantém por você. Ele nunca fica abaixo do mínimo nem acima do máximo.
screen-rules-flags: "Uma palavra marcada aparece no seu inventário até ser desmarcada."
screen-rules-challenges-danger: >-
  Você tem sucesso se o total igualar ou superar o número destacado na trilha **{danger}**.
screen-rules-danger-penalty: >-
  Se for passar da última casa, **{psychic}** recua {penalty}, e a trilha volta à casa {reset}.
screen-rules-danger-reset: "Se for passar da última casa, a trilha volta à casa {reset}."
screen-rules-psychic-levels: >-
  Seu nível aparece ao lado. Algumas coisas só podem ser percebidas a partir de certo nível.
screen-rules-decks: >-
  Cada baralho tem seus próprios descartes. O número ao lado do nome diz quantas cartas restam para comprar.
screen-rules-combining: >-
  Abaixo das opções de uma carta você pode combinar duas das suas pistas quantas vezes quiser. Um par errado não custa
  nada.
screen-rules-heroes: >-
  O *líder* é o primeiro herói da lista que estiver no grupo no momento. O *herói ativo* é o líder.
screen-rules-heroes-retire: "Um herói que sai do grupo não volta. Ele ainda termina os passos que forem seus."
screen-rules-items: Quando um item pode ser usado, ele aparece entre as suas opções. Ao ser usado, é descartado.
screen-rules-routines: >-
  Um procedimento é uma série de passos que esta página segue por você. Cada um é explicado abaixo.

# Publishing
published-play-save-help: Um só arquivo contém todas as suas partidas. Abra-o aqui para continuar, neste navegador ou em outro.
published-play-saved: "Procure {file} nos seus downloads."
published-play-stuck: Daqui não é mais possível terminar o jogo, faça o que fizer.
published-play-next: Agradecemos por jogar. Talvez haja outro caminho para tentar.
copyright: "© {author}"
notes-page: Anotações
contents: Sumário
front-cover: Capa
copy-the-sheet: Copie esta ficha em papel antes de começar.
box-glue: Colar
card-count:
  one: "{n} carta"
  other: "{n} cartas"
markers: Fichas para marcar as caixas
