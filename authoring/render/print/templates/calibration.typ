// Two pages that show whether a printer scales, and how far its backs are off.
#import "job.typ": base, job
#import "theme.typ": *
#show: base
#set page(width: job.paper.at(0) * 1mm, height: job.paper.at(1) * 1mm, margin: 25mm)
#set text(size: 12pt, lang: "en", fill: black)

#let ruler(from, to, every) = box(width: (to - from) * 1mm, height: 0pt, {
  place(line(length: 100%, stroke: 0.3pt))
  for mark in range(from, to + 1) {
    let long = calc.rem(mark, 5) == 0
    place(dx: (mark - from) * 1mm, line(angle: 90deg, length: if long { 3.5mm } else { 2mm }, stroke: 0.25pt))
    if calc.rem(mark, every) == 0 { place(dx: (mark - from - 5) * 1mm, dy: 4.5mm, box(width: 10mm, align(center, text(size: 7pt, str(mark))))) }
  }
})

#caps("Calibration: front", size: 22pt)

Print both pages on one sheet, flipped on the #job.flip edge, at 100% or “actual size”.

If this ruler isn’t exactly 100 mm long, the printer is scaling. Turn off “fit to page”.

#v(4mm)
#ruler(0, 100, 10)
#place(center + horizon, line(length: 70mm, stroke: 0.8pt))
#place(center + horizon, line(length: 70mm, angle: 90deg, stroke: 0.8pt))

#pagebreak()
#caps("Calibration: back", size: 22pt)

Hold the sheet up to a light, with this side toward you and these words upright. The cross on the front shows through.

Read where its upright line meets the level scale (X), and where its level line meets the upright scale (Y). Then print
with `--back-offset X,Y`, such as `--back-offset 1.5,-2`.

#place(center + horizon, dy: 22mm, ruler(-10, 10, 5))
#place(center + horizon, dx: 28mm, rotate(90deg, ruler(-10, 10, 5)))
#place(center + horizon, dx: 15mm, dy: 23mm, strong[X])
#place(center + horizon, dx: 27mm, dy: 15mm, strong[Y])
