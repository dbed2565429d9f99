// Lays out the blocks that wording/blocks.py declares. Sizes are in em, so that they shrink with the text.
#import "theme.typ": *

// Made once, since a pattern takes longer to compile than a card to set.
#let long-word = regex("\\S*\\p{Ll}{8}\\S*")
#let closing-word = regex("\\S{0,12} $")
#let word-and-number = regex("\\b\\w{1,12} \\d+\\b")
#let closing-number = regex("\\b\\w{1,12}( [+−])? \\d+\\.$")

#let story(chunks) = {
  set par(linebreaks: "optimized")
  // Only a long word leaves a gap that is worth a hyphen, and trying every word takes a fifth of a card's time.
  set text(costs: (hyphenation: 1500%))
  show long-word: set text(hyphenate: true)
  let paragraphs = ()
  for (starts, runs) in chunks {
    if starts or paragraphs == () { paragraphs.push(runs) } else { paragraphs.last() += runs }
  }
  for runs in paragraphs { block(width: 100%, rich(runs)) }
}

#let is-before-number(runs, at) = at >= 0 and at + 1 < runs.len() and runs.at(at + 1).last() != "" and runs.at(at).first().ends-with(" ")

// An instruction. A number stays on the line of the word before it, except where a box would turn it round.
#let told(runs) = if theme.right_to_left or (runs != () and runs.first().first() == "\u{202b}") { rich(runs) } else { for (index, run) in runs.enumerate() {
  let (words, ..style) = run
  if is-before-number(runs, index - 1) {
    let (before, ..before-style) = runs.at(index - 1)
    box(rich(((before.find(closing-word), ..before-style), run)))
  } else if is-before-number(runs, index) {
    rich(((words.slice(0, words.len() - words.find(closing-word).len()), ..style),))
  } else {
    let tail = words.find(closing-number)
    if tail == none { rich((run,)) } else { rich(((words.slice(0, words.len() - tail.len()), ..style),)) + box(rich(((tail, ..style),))) }
  }
} }

// A grid lays out each cell twice or more, so the commonest parts use stacks and blocks.
#let bulleted(mark, drop, body) = block(width: 100%, inset: leading(0.9em), { place(top + start, dx: -0.9em * ahead, dy: drop, mark); block(width: 100%, spacing: 0pt, body) })

// The colour for whole sentences, which are hard to read in a bright one.
#let sober(colour) = if is-dark(ink) and luma(on-paper(colour)).components().first() > 33% { color.mix((colour, 62%), (ink, 38%), space: rgb) } else { on-paper(colour) }

#let stacked(spacing, parts) = if parts.len() == 1 { parts.first() } else { stack(spacing: spacing, ..parts) }

#let way-to(number, colour, symbol) = if in-book { box(slanted(rich(job.words.turn-to)) + " " + display(1.1em, number)) } else { pill(number, colour, symbol) }

#let unknown(item) = panic("no layout for a block of type " + item.type)

// Totals run across, as many to a line as a card has room for.
#let chart(item, colour) = {
  let widest = calc.max(..item.lines.map(line => line.slice(1)).join().map(cell => cell.map(run => run.first()).join().clusters().len()))
  let count = item.lines.first().len() - 1
  let per-line = calc.ceil(count / calc.ceil(count / if widest > 3 { 4 } else if widest > 2 { 6 } else { 10 }))
  stack(spacing: 0.4em, ..range(1, count + 1, step: per-line).map(first => {
    let last = calc.min(first + per-line, count + 1)
    grid(
      columns: (auto, ..(1fr,) * (last - first)), stroke: 0.4pt + colour, fill: (x, y) => if y == 0 { tint(colour, 16%) },
      inset: (x, y) => (x: if x == 0 { 0.3em } else { 0pt }, y: 0.35em), align: (x, y) => horizon + if x == 0 { start } else { center },
      ..for (index, line) in item.lines.enumerate() { (line.first(), ..line.slice(first, last)).map(cell => if index == 0 { heavy(rich(cell)) } else { rich(cell) }) },
    )
  }))
}

// Blocks as a flat list of (indent, line), since typst can nest boxes only a few deep.
#let outline-of(list, colour, level) = for item in list {
  let label(words, fill: colour) = caps(words, fill: on-paper(fill)) + h(0.5em)
  let under(list) = outline-of(list, colour, level + 1)
  if item.type == "challenge" {
    ((level, label(item.label) + slanted(rich(item.duty)) + h(0.5em) + heavy(rich(item.text)) + " " + slanted(rich(item.note))),)
    ((level, label(item.win_label, fill: goal)),) + under(item.win) + ((level, label(item.lose_label, fill: danger)),) + under(item.lose)
  } else if item.type == "options" {
    ((level, label(item.label)),)
    for row in item.rows {
      ((level, "• " + rich(row.text) + " " + slanted(rich(row.note))),) + under(row.body)
      if row.to != none { ((level + 1, way-to(row.to, colour, "onward")),) }
    }
  } else if item.type == "table" {
    ((level, heavy(rich(item.label)) + " " + rich(item.text)),)
    for row in item.rows { ((level, heavy(rich(row.totals) + ":")),) + under(row.body) }
  } else if item.type == "chart" {
    ((level, heavy(rich(item.label)) + " " + rich(item.text)), (level, chart(item, colour)))
  } else if item.type in ("text", "say", "routine", "branch", "rule", "action", "test") {
    let words = if item.type == "say" { slanted(rich(item.text)) } else if item.type in ("text", "branch", "test") { told(item.text) } else { rich(item.text) }
    ((level, if item.at("label", default: ()) != () { label(item.label) } + words),) + under(item.at("body", default: ()))
  } else { unknown(item) }
}

#let outlined(list, colour) = stack(spacing: 0.6em, ..outline-of(list, colour, 0).map(((level, words)) => pad(..leading(level * 0.6em), words)))

// An option with its condition and its plain steps, as one paragraph.
#let run-in(row, colour) = {
  let said = row.body.map(each => if each.type == "say" { slanted(rich(each.text)) } else { told(each.text) })
  heavy(rich(row.text)) + h(0.2em) + " " + text(fill: sober(colour), (..if row.note != () { (told(row.note),) }, ..said).join(" "))
}

// Plain steps stand beside the number, and boxed ones take the whole width above it.
#let rows(item, colour, symbol, inner) = stack(
  ..item.rows.map(row => {
    let is-plain = row.body.all(each => each.type in ("text", "say", "routine"))
    // With one colour, only weight can tell an option from what follows it.
    let needs-weight = on-paper(colour) == ink and not in-book and (row.note != () or row.body != ())
    let parts = (if needs-weight { heavy(rich(row.text)) } else { rich(row.text) },)
    if row.note != () { parts.push(text(fill: sober(colour), told(row.note))) }
    if row.body != () { parts.push(if is-plain { text(fill: sober(colour), inner(row.body)) } else { inner(row.body) }) }
    let words = if is-plain and "is-tight" in item { run-in(row, colour) } else { stacked(0.5em, parts) }
    if row.to == none {
      bulleted(circle(radius: 0.22em, stroke: 0.7pt + on-paper(colour)), 0.12em, words)
    } else if is-plain {
      grid(columns: (1fr, auto), column-gutter: 0.5em, align: horizon, words, way-to(row.to, colour, symbol))
    } else {
      stack(spacing: 0.4em, words, align(end, way-to(row.to, colour, symbol)))
    }
  }).map(row => block(width: 100%, inset: (y: if "is-tight" in item { 0.33em } else { 0.45em }), row))
    .intersperse(line(length: 100%, stroke: divider(colour))),
)

// A long word for winning or losing would leave little room beside it, so it goes above.
#let outcomes(item, inner) = {
  let (win, lose) = (item.win_label, item.lose_label).map(runs => upper(runs.map(run => run.first()).join("")))
  let cells = (caps(win, fill: on-paper(goal)), inner(item.win), caps(lose, fill: on-paper(danger)), inner(item.lose))
  if (win, lose).any(label => label.clusters().len() > 8) and not in-book {
    stack(spacing: 0.75em, ..cells.chunks(2).map(pair => stack(spacing: 0.45em, ..pair)))
  } else { grid(columns: (auto, 1fr), column-gutter: 0.55em, row-gutter: 0.6em, ..cells) }
}

#let challenge(item, colour, inner) = block(width: 100%, ..boxed(colour, 0%), stack(
  block(width: 100%, fill: box-head(colour, true).fill, radius: (top: corner), inset: (x: 0.5em, y: 0.4em), grid(
    columns: (1.8em, 1fr), column-gutter: 0.45em, align: horizon,
    icon(item.icon, 1.8em, box-head(colour, true).ink),
    stack(spacing: 0.35em, caps(item.label, fill: box-head(colour, true).ink), text(fill: box-head(colour, true).ink, slanted(rich(item.duty)))),
  )),
  pad(0.5em, stack(
    spacing: 0.6em,
    heavy(rich(item.text)) + if item.note != () { linebreak() + text(fill: sober(colour), told(item.note)) },
    outcomes(item, inner),
  )),
))

// A frame that says what to roll, above what comes of it.
#let rolled(item, colour, body) = block(width: 100%, ..boxed(colour, 0%), {
  let head = box-head(colour, false)
  block(width: 100%, sticky: true, spacing: 0pt, fill: head.fill, radius: (top: corner), stroke: (bottom: 0.6pt + colour), inset: (x: 0.45em, y: 0.45em), grid(
    columns: (1.3em, 1fr), column-gutter: 0.4em, align: horizon,
    icon("challenge", 1.3em, head.ink),
    text(fill: head.ink, stacked(0.5em, (..if item.label != () { (heavy(rich(item.label)),) }, told(item.text)))),
  ))
  block(width: 100%, spacing: 0pt, body)
})

#let results(item, colour, inner) = grid(
  columns: (auto, 1fr), inset: (x: 0.5em, y: if "is-tight" in item { 0.33em } else { 0.45em }), align: (center, start),
  stroke: (x, y) => (top: if y > 0 { 0.3pt + colour }) + leading(if x > 0 { 0.3pt + colour }),
  ..for row in item.rows { (heavy(fill: on-paper(colour), rich(row.totals)), inner(row.body)) },
)

#let banner(item, colour) = if in-book {
  align(center, stack(spacing: 0.6em,
    box(baseline: 25%, icon(item.icon, 1.3em, colour)) + h(0.4em) + caps(item.label, size: 1.1em) + if item.name != () { h(0.5em) + slanted(display(1.1em, item.name)) },
    told(item.text),
  ))
} else {
  let field = if item.icon == "death" { ink } else if item.icon == "goal" { goal } else { colour }
  let light = on-solid(field)
  plaque(field, stack(
    spacing: 0.55em,
    beside(0.5em, icon(item.icon, 1.7em, light), caps(item.label, fill: light, size: 1.4em)),
    ..if item.name != () { (slanted(display(1.2em, item.name, fill: light)),) },
    text(fill: light, told(item.text)),
  ))
}

#let marked(words, colour, depth) = if depth > 0 { told(words) } else { bulleted(bullet(colour), 0.1em, told(words)) }

// `inner` lays out the blocks inside this one.
#let one-block(item, colour, depth, inner) = {
  let accent = on-paper(colour)
  if item.type == "text" {
    marked(item.text, accent, depth)
  } else if item.type == "say" {
    slanted(rich(item.text))
  } else if item.type == "branch" {
    stack(spacing: 0.5em, ..if item.text != () { (marked(item.text, accent, depth),) }, pad(..leading(if in-book { 0.9em } else { 0pt }), block(width: 100%, stroke: leading(0.8pt + colour), inset: leading(0.6em) + (y: 0.1em), inner(item.body))))
  } else if item.type in ("action", "rule") {
    let head = stack(spacing: 0.5em, caps(item.label, fill: accent), if item.type == "action" { heavy(rich(item.text)) } else { rich(item.text) })
    block(width: 100%, ..boxed(colour, 11%), inset: 0.5em,
      stack(spacing: 0.6em, head, ..if item.at("body", default: ()) != () { (inner(item.body),) }))
  } else if item.type == "routine" {
    show word-and-number: box
    block(width: 100%, inset: leading(1.4em), { place(top + start, dx: -1.4em * ahead, dy: -0.2em, icon("routine", 1.05em, accent)); block(width: 100%, spacing: 0pt, rich(item.text)) })
  } else if item.type == "test" {
    rolled(item, colour, pad(0.5em, inner(item.body)))
  } else if item.type == "table" {
    rolled(item, colour, results(item, colour, inner))
  } else if item.type == "chart" {
    rolled(item, colour, chart(item, colour))
  } else if item.type == "challenge" {
    challenge(item, colour, inner)
  } else if item.type == "banner" {
    banner(item, colour)
  } else if item.type == "options" {
    let head = grid(columns: (auto, 1fr), gutter: 0.5em, align: horizon, caps(item.label, fill: accent), line(length: 100%, stroke: 0.6pt + colour))
    if in-book and item.rows.len() == 1 { return rows(item, colour, "onward", inner) }
    stack(spacing: 0.2em, head, rows(item, colour, "onward", inner))
  } else if item.type == "returns" {
    block(width: 100%, fill: tint(psychic, 9%), stroke: (paint: psychic, thickness: 0.8pt, dash: "dashed"), radius: corner, inset: (x: 0.5em, top: 0.4em, bottom: 0.1em), stack(
      spacing: 0.3em,
      grid(columns: (1.4em, 1fr), gutter: 0.4em, align: horizon, icon("return", 1.4em, on-paper(psychic)), caps(item.label, fill: on-paper(psychic), size: 1.1em)),
      slanted(rich(item.note)),
      rows(item, psychic, "return", inner),
    ))
  } else { unknown(item) }
}

#let blocks(list, colour, depth: 0) = {
  let inner(list) = if depth < 2 { blocks(list, colour, depth: depth + 1) } else { outlined(list, colour) }
  stacked(if depth == 0 { 0.8em } else { 0.6em }, list.map(item => {
    let whole = one-block(item, colour, depth, inner)
    if "is-cut" in item { stack(spacing: 0.1em, whole, align(end, heavy("…"))) } else { whole }
  }))
}

#let powers(list, colour) = stack(spacing: 0.4em, ..list.map(power => block(
  width: 100%, ..boxed(colour, 13%), inset: 0.45em,
  grid(
    columns: (1.6em, 1fr, auto), column-gutter: 0.35em, align: horizon,
    icon(power.icon, 1.6em, on-paper(colour)),
    stack(spacing: 0.45em, caps(power.label, fill: on-paper(colour), size: smallest), text(size: if power.bonus == "" { 1em } else { smallest }, told(power.text)),
      ..if "body" in power { (blocks(power.body, colour, depth: 1),) }),
    display(1.6em, power.bonus, fill: on-paper(colour)),
  ),
)))
