// The whole game as running text for proofreading. Every card number is a link.
#import "theme.typ": *
#import "blocks.typ": *
#show: base
#set page(width: job.paper.at(0) * 1mm, height: job.paper.at(1) * 1mm, margin: (x: 18mm, y: 20mm), columns: 2, numbering: "1")
#set columns(gutter: 10mm)
#show heading: it => it.body

#page(columns: 1, numbering: none, align(center + horizon, block(width: 75%, {
  block(below: 8mm, caps(job.title, size: 34pt))
  ornament(ink, width: 50mm)
  v(6mm)
  for paragraph in job.opening { par(emph(rich(paragraph))) }
})))

#for pieces in job.chapters {
  pagebreak(weak: true)
  for card in pieces {
    let colour = rgb(card.colour)
    if card.series == "cover" {
      place(top + center, scope: "parent", float: true, clearance: 9mm, stack(
        spacing: 4mm,
        heading(level: 1, caps(card.mark, fill: on-paper(colour), size: 20pt) + if card.title != "" { display(20pt, ": " + card.title, fill: on-paper(colour)) }),
        if card.text != () { caps(card.label) + h(0.6em) + rich(card.text) },
        rich(card.start),
      ))
      continue
    }
    let name = if card.series == "clue" { rich(card.clue_word) + " " + card.number } else { card.number }
    block(sticky: true, above: 7mm, below: 3mm, width: 100%, stroke: (bottom: 0.8pt + colour), inset: (bottom: 1.8mm), {
      [#text(font: theme.heading_fonts, weight: "bold", size: 15pt, fill: on-paper(colour), name)#label(card.key)]
      h(0.8em) + display(12pt, card.title)
      if card.series == "clue" { h(1fr) + " " + box(emph(rich(card.label))) }
    })
    if card.art != none { block(image(card.art, width: 100%, height: 36mm, fit: "contain")) }
    story(card.story)
    for item in card.steps + card.ways { block(above: 0.9em, breakable: item.at("rows", default: ()).len() > 6, blocks((item,), colour)) }
    if card.at("powers", default: ()) != () { block(breakable: false, powers(card.powers, colour)) }
  }
}
