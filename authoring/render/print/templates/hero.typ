// A hero's card. To a theme it is a reference card.
#import "theme.typ": *
#import "blocks.typ": blocks
#import "faces.typ": drawn, framed, no-picture, picture, plain-back, sizes-between, title-of
#import "tracks.typ": cell
#import "record.typ": tick-box
#import "trust.typ": spare-room

#let own-counter(counter, start-word, at) = {
  let name(width) = squeezed(caps(counter-name(counter.label, counter.label), fill: on-paper(at.colour)), width)
  if counter.is_fixed {
    let figure = cell(counter.start, at.colour, 12%, 9mm, is-round: false, is-end: true)
    let label = squeezed(caps(counter-name(counter.label, counter.label), fill: on-paper(at.colour), size: 12pt), at.column - 12mm)
    return grid(columns: 2, column-gutter: 3mm, align: horizon, figure, label)
  }
  if not counter.has_track {
    return stack(spacing: 0.45em, name(at.column), block(width: 100%, height: 3em, stroke: 0.8pt + at.colour, radius: space-corner(false), inset: 1.2mm, align(bottom, text(size: smallest, rich(counter.range)))))
  }
  // Six spaces fill a line, and a longer track is shared evenly between two.
  let values = range(counter.min, counter.max + 1)
  let size = calc.min((at.column - 5mm) / 6, 9mm)
  let space(number) = cell(number, at.colour, 12%, size, is-round: false, is-start: number == counter.start, is-end: number in counter.ends)
  let lines = values.chunks(if values.len() > 6 { calc.ceil(values.len() / 2) } else { 6 })
  // The start is said in words, as the solid space of an end catches the eye before its outline does.
  let start-note = text(size: smallest, rich(start-word) + " " + str(counter.start))
  let heading = grid(columns: 2, column-gutter: 2mm, align: bottom, name(at.column - size-of(start-note).width - 2mm), start-note)
  stack(spacing: 0.5em, heading, stack(spacing: 1mm, ..lines.map(line => stack(dir: across, spacing: 1mm, ..line.map(space)))))
}

#let hero-card(card, _) = {
  let face(..labels) = framed(card, "reference", label: card.mark, ..labels)
  let at = face(icon: "hero")
  let title = title-of(card.title, at.column, at.colour, 1.4em)
  let about = for paragraph in card.text { block(width: 100%, rich(paragraph)) }
  let flags = card.flags.map(((name, is-ticked)) => box(box(baseline: 20%, tick-box(is-ticked, at.colour)) + " " + slanted(name)))
  let own = card.counters.map(each => block(above: if each.is_fixed { 0.7em } else { 1.1em }, own-counter(each, card.start-word, at)))
  if flags != () { own.push(block(above: 1.1em, width: 100%, flags.join(h(1em, weak: true)))) }
  let (notes, pointer) = if card.steps == () { (none, none) } else {
    (block(above: 1.2em, blocks(card.steps, at.colour)), block(above: 1em, slanted(rich(card.too-long))))
  }
  let art = if card.art == none { no-picture } else { picture(card, at) }
  let filled(body, art) = fitted(body, at.column, at.room - art.height, sizes-between(10pt, smallest))

  let whole = filled(title + about + own.join() + notes, art)
  if whole.fits {
    let room = at.room - art.height
    let filler = if card.art == none { spare-room(at.colour, room, room - whole.height, symbol: "hero") }
    return (front: drawn(at, art: art, whole.body + filler), back: plain-back(card, card.title, icon: "hero", label: card.mark))
  }

  // What players mark stays in view. The portrait goes overleaf, and then any tracks that have no room.
  let fronts = ((own.len(), notes), ..range(own.len() + 1).rev().map(count => (count, pointer)))
  for (count, foot) in fronts {
    let front = filled(title + own.slice(0, count).join() + foot, no-picture)
    if not front.fits { continue }
    let rest = own.slice(count).join()
    let back = filled(title + about + rest, art)
    if back.fits {
      let portrait = if card.art == none { art } else { picture(card + (art_share: 0.6), at, most: at.room - back.height) }
      return (front: drawn(face(icon: "onward"), front.body), back: drawn(at, art: portrait, back.body))
    }
    let bare = filled(title + rest, art)
    if not bare.fits { return (part: "tracks", excess: 1) }
    return (part: "text", excess: (back.height - at.room + art.height + 10pt) / (back.height - bare.height))
  }
  (part: "title", excess: 1)
}
