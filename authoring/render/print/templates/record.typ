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
