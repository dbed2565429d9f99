// The parts of the record sheet and of a book's adventure sheet.
#import "job.typ": job
#import "theme.typ": *
#import "tracks.typ": *
#import "blocks.typ": blocks, is-lengthy

#let sheet-head(name, colour) = block(sticky: true, width: 100%, above: 1.5em, below: 0.8em, section-head(none, name, colour))

#let tick-box(is-ticked, colour) = box(width: 3.4mm, height: 3.4mm, stroke: 0.6pt + colour, radius: 0.5mm, if is-ticked {
  place(curve(stroke: 1pt + ink, curve.move((0.7mm, 1.8mm)), curve.line((1.4mm, 2.7mm)), curve.line((2.8mm, 0.7mm))))
})

// In order down each column, with as many columns as the labels allow, and a page at a time.
#let tick-boxes(flags, colour, width) = context {
  set text(size: 9.5pt)
  let widths = flags.map(((name, _)) => measure(text(size: 9.5pt, slanted(name))).width).sorted()
  let count = calc.clamp(calc.floor(width / (widths.at(calc.floor(widths.len() * 0.95)) + 8mm)), 2, 6)
  for batch in flags.chunks(count * if in-book { 27 } else { 40 }) {
    let rows = calc.ceil(batch.len() / count)
    block(breakable: false, grid(columns: (3.4mm, 1fr) * count, column-gutter: 1.6mm, row-gutter: 1.9mm, align: horizon, ..for row in range(rows) {
      for column in range(count) {
        let flag = batch.at(column * rows + row, default: none)
        if flag == none { (none, none) } else { (tick-box(flag.last(), colour), slanted(flag.first())) }
      }
    }))
  }
}

#let counter-group(group, colour, width) = {
  if group.name != "" { sheet-head(group.name, colour) }
  let is-small(each) = not each.has_track and each.notes == ()
  for each in group.counters.filter(each => not is-small(each)) {
    let notes = if each.notes != () { blocks(each.notes, colour, breaks: true) }
    block(above: 5mm, breakable: is-lengthy(each.notes), if each.has_track {
      context counter-track(each, colour, 14mm, 11)
      if notes != none { block(above: 3mm, notes) }
    } else {
      grid(columns: ((width - 8mm) / 3, 1fr), gutter: 4mm, align: horizon, write-in(each, colour), notes)
    })
  }
  let boxes = group.counters.filter(is-small)
  if boxes != () { block(above: 4mm, grid(columns: (1fr,) * 3, gutter: 4mm, ..boxes.map(each => write-in(each, colour)))) }
  if group.flags != () {
    if group.name == "" and job.words.flags != () { sheet-head(job.words.flags, colour) }
    block(above: 3mm, tick-boxes(group.flags, colour, width))
    if group.notes != () { block(above: 4mm, blocks(group.notes, colour, breaks: true)) }
  }
}

#let lined(list, colour) = block(breakable: list.count > 24, above: 1.5em, {
  sheet-head(list.label, colour)
  block(above: 0pt, grid(columns: (1fr, 1fr), column-gutter: 5mm, ..range(calc.ceil(list.count / 2) * 2).map(at => if at < list.count {
    block(width: 100%, stroke: (bottom: 0.3pt + colour), inset: (top: 3.2mm, bottom: 1.2mm), rich(list.filled.at(at, default: "\u{a0}")))
  })))
})

#let hero-sheet(number, hero, colour, width) = block(width: 100%, above: 1.5em, breakable: is-lengthy(hero), {
  sheet-head(str(number) + " · " + hero.name, colour)
  let words = {
    block(beside(1.6mm, tick-box(false, colour), slanted(rich(job.words.in-party))))
    for paragraph in hero.text { block(rich(paragraph)) }
  }
  block(above: 0pt, if hero.art == none { words } else { grid(columns: (1fr, 30mm), gutter: 4mm, words, image(hero.art, width: 30mm, height: 30mm, fit: "contain")) })
  let (tracks, boxes) = (hero.counters.filter(each => each.has_track), hero.counters.filter(each => not each.has_track))
  if tracks != () {
    let track(each) = box(counter-track(each, colour, 7mm, each.max - each.min + 1))
    context block(above: 3mm, par(leading: 3mm, tracks.map(track).join(h(6mm, weak: true))))
  }
  if boxes != () { block(above: 3mm, grid(columns: (1fr,) * 3, gutter: 4mm, ..boxes.map(each => write-in(each, colour)))) }
  if hero.flags != () { block(above: 3mm, tick-boxes(hero.flags, colour, width)) }
})

// A page holds a table of this many lines whole.
#let most-lines = 26

// A printed tick couldn't be rubbed out, so a heavy outline shows where to put one.
#let pile-box(starts-ticked) = if starts-ticked != none { box(width: 3.4mm, height: 3.4mm, stroke: if starts-ticked { 1.9pt } else { 0.6pt } + ink, radius: 0.5mm) }

#let deck-table(deck, colour) = block(width: 100%, above: 1.5em, breakable: deck.lines.len() > most-lines, {
  [#sheet-head(deck.name, colour)#label(deck.key)]
  block(sticky: true, text(size: 9pt, rich(deck.note)))
  set text(size: 9.5pt)
  let headings = (job.words.deck-roll, job.words.clue-word, ..deck.piles).map(caps.with(size: smallest))
  table(
    columns: (auto, 1fr, ..deck.piles.map(_ => auto)), inset: (x: 2.5mm, y: 1.05mm), stroke: (x, y) => (bottom: (if y == 0 { 0.6pt } else { 0.25pt }) + colour),
    align: (x, y) => horizon + if x == 1 { start } else { center },
    table.header(..headings),
    ..for line in deck.lines { (text(dir: ltr, line.rolls), rich(line.clue), ..line.boxes.map(pile-box)) },
  )
})
