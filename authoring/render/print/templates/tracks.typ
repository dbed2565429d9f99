// Spaces for movers, on the board and on the sheets.
#import "theme.typ": *

#let cell(number, hue, depth, size, radius: 50%, is-start: false) = {
  let field = tint(hue, depth)
  let light = if field != none and is-dark(field) != is-dark(paper) { paper } else { ink }
  box(width: size, height: size, radius: radius, fill: field, stroke: (if is-start { 2.4pt } else { 0.8pt }) + hue, align(center + horizon, context stack(
    spacing: 0.9mm,
    squeezed(display(size * 0.46, str(number), fill: light), size * 0.8),
    // In a small space the heavy outline alone marks the start.
    ..if is-start and size > 13mm { (squeezed(caps(job.words.start, fill: light, size: smallest), size * 0.8),) },
  )))
}

#let counter-track(counter, colour, size, per-row) = block(breakable: false, width: per-row * (size + 1.6mm), stack(
  spacing: 2.5mm,
  caps(counter.label, fill: on-paper(colour), size: 11pt),
  if counter.has_track {
    grid(columns: (size,) * per-row, gutter: 1.6mm,
      ..range(counter.min, counter.max + 1).map(number => cell(number, colour, 12%, size, radius: 2mm, is-start: number == counter.start)))
  } else {
    box(width: calc.min(per-row * size, 60mm), height: size, radius: 2mm, stroke: 0.8pt + colour, inset: 1.5mm,
      text(size: smallest, [#counter.min – #counter.max. #rich(job.words.start): #counter.start]))
  },
))
