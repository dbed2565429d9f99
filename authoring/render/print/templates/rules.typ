// One sheet of rules, then the record sheet with the movers.
#import "theme.typ": *
#import "tracks.typ": *
#show: base
#set page(width: job.paper.at(0) * 1mm, height: job.paper.at(1) * 1mm, margin: 15mm)
#let colour = rgb(job.colour)
#let words = job.words

#let masthead(subtitle) = block(width: 100%, height: 26mm, fill: solid(colour), stroke: 0.8pt + colour, radius: 2.5mm, below: 7mm, align(center + horizon, context stack(
  spacing: 4mm, squeezed(caps(job.title, fill: on-solid(colour), size: 25pt), 160mm), emph(display(13pt, subtitle, fill: on-solid(colour))),
)))

#let section(each) = {
  let head = grid(columns: (auto, 1fr), gutter: 0.5em, align: horizon, icon(each.icon, 1.5em, on-paper(colour)), caps(each.title, fill: on-paper(colour), size: 1.25em))
  stack(spacing: 0.45em, head, line(length: 100%, stroke: 0.5pt + colour), pad(top: 0.25em, par(justify: true, rich(each.text))), ..if each.icon == "challenge" {
    (pad(top: 0.5em, par(leading: 0.6em, job.types.map(((symbol, name)) => box(box(baseline: 25%, icon(symbol, 1.3em, on-paper(colour))) + " " + name)).join(h(0.9em, weak: true)))),)
  })
}

#masthead(words.rules)
#context {
  let (width, room) = (page.width - 30mm, page.height - 30mm - 34mm)
  let body = grid(columns: (1fr, 1fr), gutter: 8mm, ..(job.sections.slice(0, 4), job.sections.slice(4)).map(column => stack(spacing: 1.5em, ..column.map(section))))
  let sheet = fitted(body, width, room, (12.5pt, 12pt, 11.5pt, 11pt, 10.5pt, 10pt, 9pt, smallest))
  if not sheet.fits { panic(overflow("rules", 1 - room / sheet.height)) }
  sheet.body
}

#pagebreak()
#masthead(words.record)
#emph(rich(words.record-note))
#for chapters in job.columns.chunks(5) {
  let row(name, height) = (grid(columns: (0pt, 1fr), align: horizon, block(height: height), strong(name)), ..chapters.map(_ => none))
  let rows = (rich(job.record_danger), job.psychic.name, ..job.counters.map(counter => counter.label))
  block(breakable: rows.len() > 4, table(
    columns: (38mm, ..chapters.map(_ => 1fr)), stroke: 0.5pt + colour, inset: 2mm,
    fill: (x, y) => if x == 0 or y == 0 { tint(colour, 10%) },
    table.header(none, ..chapters.map(name => align(center, caps(name, fill: on-paper(colour))))),
    ..for name in rows { row(name, 8mm) },
    ..row(rich(words.record-items), if job.columns.len() > 5 { 30mm } else { 85mm }),
  ))
}

// The counters for which the board has no room.
#for each in job.counters.slice(job.on_board) { block(above: 6mm, counter-track(each, colour, 14mm, 11)) }

#let mover(name, hue, body) = box(inset: 1.5mm, stack(
  spacing: 2mm,
  align(center, circle(radius: 6.5mm, fill: solid(hue), stroke: 0.8pt + hue, inset: 0pt, align(center + horizon, body))),
  block(width: 22mm, align(center, text(size: smallest, name))),
))
#v(1fr)
#block(breakable: job.movers.len() > 12, width: 100%, stroke: (top: (paint: ink, thickness: 0.5pt, dash: "dashed")), inset: (top: 4mm), {
  block(caps(words.movers, fill: on-paper(colour), size: 12pt))
  grid(columns: calc.min(job.movers.len() + 2, 7), align: top,
    mover(job.danger.name, danger, icon("danger", 7mm, on-solid(danger))),
    mover(job.psychic.name, psychic, icon("premonition", 7mm, on-solid(psychic))),
    ..job.movers.map(name => mover(name, colour, display(17pt, upper(name.clusters().at(0, default: "")), fill: on-solid(colour)))),
  )
})
