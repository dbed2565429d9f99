// The rules and routines, then the record sheet with the movers, as far as the game has any.
#import "job.typ": base, job
#import "theme.typ": *
#import "rulebook.typ": *
#import "record.typ": *
#show: base
#let (width, height) = job.paper.map(side => side * 1mm - 30mm)
#set page(width: width + 30mm, height: height + 30mm, margin: 15mm)
#let colour = rgb(job.colour)
#let words = job.words

#let headed(subtitle) = block(width: 100%, below: 7mm, masthead(job.title, subtitle, colour))

#let credits = if job.credits != () { block(width: 100%, above: 7mm, stroke: (top: 0.4pt + colour), inset: (top: 2.5mm), text(size: smallest, job.credits.join(" · "))) }

// An author's own book may run to many pages, so they are numbered.
#set page(footer: context if counter(page).final().first() > 2 { align(center, caps(str(here().page()), fill: on-paper(colour), size: 9pt)) }) if job.own != none
#let subtitle = if job.own == none { words.rules } else { job.own.title }
#headed(if job.author == none { subtitle } else { rich(subtitle) + " · " + job.author })
// Without a board, the opening has no other place.
#if job.art != none { block(below: 5mm, image(job.art, width: 100%, height: 85mm, fit: "contain")) }
#if job.opening != () { block(width: 100%, below: 8mm, inset: (x: 20mm), align(center, for paragraph in job.opening { par(slanted(rich(paragraph))) })) }
#if job.own != none {
  import "own-rulebook.typ": elements
  set text(size: 11pt)
  set par(leading: 0.6em)
  let (all, laid-out) = (job.own.elements, elements.with(most-height: job.own.picture_height * 1mm))
  // What comes before the first heading is centred under the masthead. From there on, headings hang in a margin.
  let lead = (..all, (kind: "heading")).position(each => each.kind in ("heading", "part", "new-page"))
  pad(x: 13.5mm, laid-out(all.slice(0, lead), colour))
  laid-out(all.slice(lead), colour, indent: 27mm)
} else { context {
  let parts = job.sections.map(each => rule-section(each, colour))
  let heights = parts.map(part => size-of(block(width: width / 2 - 4mm, part)).height + 15pt)
  let split = range(1, parts.len() + 1).sorted(key: at => calc.abs(2 * heights.slice(0, at).sum() - heights.sum())).first()
  let halves = (parts.slice(0, split).join(), parts.slice(split).join())
  let foot = if credits == none or job.routines != () { 0mm } else { size-of(block(width: width, credits)).height + 7mm }
  if job.hero_notes != () { foot += calc.min(size-of(block(width: width, hero-notes(job, colour))).height + 7mm, height / 3) }
  let sheet = fitted(stack(dir: across, spacing: 8mm, ..halves.map(block.with(width: width / 2 - 4mm))), width, height - 34mm - foot, (11.5pt, 11pt, 10.5pt, 10pt, 9.5pt))
  // Only a grid takes both columns over a page, but it is slow to measure.
  if sheet.fits { text(size: sheet.size, block(grid(columns: (1fr, 1fr), gutter: 8mm, ..halves))) } else {
    // Rules of several pages are read a page at a time.
    columns(2, gutter: 8mm, parts.join())
  }
} }
#hero-notes(job, colour)
#if job.routines != () {
  let body = for routine in job.routines { routine-section(routine, colour) }
  // A two-way chart needs the page's whole width.
  let has-chart = job.routines.any(routine => routine.steps.any(item => "across" in item))
  block(above: 9mm, if not has-chart and json.encode(job.routines, pretty: false).len() > 6000 { columns(2, gutter: 8mm, body) } else { body })
}

#credits

#let mover(name, hue, body) = box(inset: 1.5mm, stack(
  spacing: 2mm,
  align(center, circle(radius: 6.5mm, fill: solid(hue), stroke: 0.8pt + hue, inset: 0pt, align(center + horizon, body))),
  block(width: 22mm, align(center, text(size: smallest, name))),
))
// A counter's initial, and its second letter too if another has the same initial.
#let initials(name) = {
  let letter(name, at) = name.clusters().at(at, default: "")
  let alike = job.movers.filter(other => other not in theme.counter_icons and upper(letter(other, 0)) == upper(letter(name, 0)))
  upper(letter(name, 0)) + if alike.len() > 1 { letter(name, 1) }
}
#let movers = (
  if job.uses.danger { mover(job.danger.name, danger, icon("danger", 7mm, on-solid(danger))) },
  if job.uses.psychic { mover(job.psychic.name, psychic, icon("premonition", 7mm, on-solid(psychic))) },
  ..job.movers.map(name => mover(name, colour, if name in theme.counter_icons { icon(theme.counter_icons.at(name), 7mm, on-solid(colour)) } else {
    display(17pt, initials(name), fill: on-solid(colour))
  })),
).filter(is-something)

#if job.has_sheet {
  pagebreak()
  headed(words.record)
  for group in job.groups { counter-group(group, colour, width) }
  if job.columns != () { block(above: 7mm, sticky: true, slanted(rich(words.record-note))) }
  for chapters in job.columns.chunks(5) {
    let row(name, height) = (grid(columns: (0pt, 1fr), align: horizon, block(height: height), heavy(rich(name))), ..chapters.map(_ => none))
    block(breakable: job.rows.len() > 4, table(
      columns: (38mm, ..chapters.map(_ => 1fr)), stroke: 0.5pt + colour, inset: 2mm,
      fill: (x, y) => if x == 0 or y == 0 { tint(colour, 10%) },
      table.header(none, ..chapters.map(name => align(center, caps(name, fill: on-paper(colour))))),
      ..for name in job.rows { row(name, 8mm) },
      ..for name in job.keeps { row(name, calc.max(if job.columns.len() > 5 or job.groups != () { 30mm } else { 85mm } / job.keeps.len(), calc.min(20mm, 60mm / job.keeps.len()))) },
    ))
  }
}

#if movers != () {
  v(1fr)
  block(breakable: movers.len() > 14, width: 100%, stroke: (top: (paint: ink, thickness: 0.5pt, dash: "dashed")), inset: (top: 4mm), {
    block(caps(words.movers, fill: on-paper(colour), size: 12pt))
    grid(columns: calc.min(movers.len(), 7), align: top, ..movers)
  })
}
