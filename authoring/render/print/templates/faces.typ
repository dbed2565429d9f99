// The two faces of story cards, clues and covers. Each function needs a context, and gives
// (front: .., back: ..), or (part: .., excess: ..) with the share of the title, steps or text that has no room.
// A face is drawn on a field of the card's colour, which also makes the bleed.
#import "theme.typ": *
#import "blocks.typ": *
#import "rulebook.typ": routine-notes

#let border = 3.2mm
#let sizes = (10.5pt, 10pt, 9.5pt, 9pt, 8.5pt, smallest)

#let geometry(card) = {
  let (width, height) = card.size.map(side => side * 1mm)
  let unit = calc.min(width / 69.85mm, height / 96mm, 1.15)
  let margin = 3mm * calc.min(unit, 1)
  (width: width, height: height, unit: unit, margin: margin, column: width - 2 * (border + margin), colour: rgb(card.colour))
}

#let panel(at, top, bottom, body) = place(left, dx: border, dy: top, block(
  width: at.width - 2 * border, height: at.height - top - bottom, radius: 1.6mm, clip: true,
  fill: solid(paper), stroke: if low-ink { 0.7pt + at.colour }, body,
))

// A band of the border with something at each end.
#let band(at, top, height, first, second) = place(left, dx: border + 1mm, dy: top, block(width: at.width - 2 * border - 2mm, height: height, {
  let room = at.width - 2 * border - 4mm
  let first = squeezed(first, room * 0.62)
  place(left + horizon, first)
  place(right + horizon, squeezed(second, room - size-of(first).width))
}))

#let picture(card, at) = if card.art == none { (body: none, height: 0pt) } else {
  let width = at.width - 2 * border
  let height = calc.min(measure(image(card.art, width: width)).height, at.height * card.art_share)
  (body: image(card.art, width: width, height: height, fit: "contain"), height: height)
}

// Twelve ellipses as one curve, which costs much less than twelve shapes.
#let rosette(radius, colour) = {
  let bend = 0.5523
  let half = ((1, bend), (bend, 1), (0, 1), (-bend, 1), (-1, bend), (-1, 0))
  let points = half + half.map(((x, y)) => (-x, -y))
  let petal(angle) = {
    let (cos, sin) = (calc.cos(angle), calc.sin(angle))
    let turned = points.map(((x, y)) => (radius * (1 + x * cos - 0.45 * y * sin), radius * (1 + x * sin + 0.45 * y * cos)))
    (curve.move(turned.last()), ..turned.chunks(3).map(three => curve.cubic(..three)))
  }
  let petals = curve(stroke: 0.35pt + colour, ..range(12).map(turn => petal(turn * 15deg)).flatten())
  place(center + horizon, block(width: 2 * radius, height: 2 * radius, place(top + left, petals)))
}

#let titled(title, colour, size) = if title != "" {
  block(width: 100%, below: 0.85em, align(center, stack(spacing: 0.5em, display(size, title, fill: on-paper(colour)), ornament(colour))))
}

#let least-height(body, at) = fitted(body, at.column, 0pt, (smallest,)).height

#let story-card(card) = {
  let at = geometry(card)
  let light = on-solid(at.colour)
  let (head, back-head, foot) = (border + 11mm * at.unit, border + 6.2mm, border + 4.2mm)
  let art = picture(card, at)
  let front-room = at.height - head - foot - art.height - 2 * at.margin
  let back-room = at.height - back-head - border - 2 * at.margin
  let title = titled(card.title, at.colour, 1.3em)
  let (steps, ways) = (blocks(card.steps, at.colour), blocks(card.ways, at.colour))
  let back-of(rest, between) = { story(rest); if card.steps != () { block(above: 1em, steps) }; between; block(above: 1em, ways) }

  // The whole story stays on the front down to 9 pt. After that it goes on overleaf, at one size for both faces.
  let front = fitted(title + story(card.story), at.column, front-room, sizes.slice(0, 4))
  let (rest, back) = ((), none)
  if front.fits { back = fitted(back-of((), none), at.column, back-room, sizes) } else {
    for size in sizes.slice(2) {
      let (low, high) = (0, card.story.len())
      let upto(count) = fitted(title + story(card.story.slice(0, count)), at.column, front-room, (size,))
      while low < high {
        let middle = calc.quo(low + high + 1, 2)
        if upto(middle).fits { low = middle } else { high = middle - 1 }
      }
      (front, rest) = (upto(low), card.story.slice(low))
      back = fitted(back-of(rest, none), at.column, back-room, (size,))
      if front.fits and back.fits { break }
    }
  }
  if not (front.fits and back.fits) {
    let (heading, bare) = (least-height(title, at), least-height(back-of((), none), at))
    if heading > front-room { return (part: "title", excess: 1) }
    if bare > back-room { return (part: "steps", excess: 1 - back-room / bare) }
    let excess = calc.max(back.height - back-room, 0pt) + calc.max(front.height - front-room, 0pt)
    return (part: "text", excess: (excess + 10pt) / calc.max(front.height + back.height - heading - bare, 1pt))
  }

  // Room to spare gets a faint figure, so that a short card doesn't look unfinished.
  let filler(spare) = if spare > 38mm and not low-ink {
    block(width: 100%, height: 1fr, spacing: 0pt, rosette(at.column / 4.4, tint(at.colour, 18%)))
  } else if spare > 12pt { v(1fr) }
  (
    front: {
      band(at, border - 1.2mm, head - border + 1.2mm, display(34pt * at.unit, card.number, fill: light), caps(card.mark, fill: light, size: 10pt))
      panel(at, head, foot, {
        place(art.body)
        place(left, dy: art.height, block(inset: at.margin, height: 100% - art.height, { front.body; filler(front-room - front.height) }))
      })
      band(at, at.height - foot, foot - border + 1mm, none, grid(columns: 2, gutter: 1mm, align: horizon, caps(card.footer, fill: light, size: smallest), icon("onward", 2.6mm, light)))
    },
    back: {
      band(at, border - 1.2mm, back-head - border + 1.2mm, display(17pt, card.number, fill: light), caps(card.mark, fill: light, size: smallest))
      panel(at, back-head, border, block(inset: at.margin, width: 100%, height: 100%, text(size: back.size, back-of(rest, filler(back-room - back.height)))))
    },
  )
}

// A framed field with a medallion: the back of a clue, and of a cover.
#let emblem(at, above, middle, below) = block(width: at.width, height: at.height, {
  let light = on-solid(at.colour)
  let radius = calc.min(at.width / 2 - border - 3mm, at.height / 2 - 17mm * at.unit)
  for (inset, weight) in ((0.4mm, 0.9pt), (1.5mm, 0.35pt)) {
    place(center + horizon, rect(width: at.width - 2 * (border + inset), height: at.height - 2 * (border + inset), radius: 1.6mm, stroke: weight + light))
  }
  if not low-ink { rosette(radius, color.mix((light, 45%), (at.colour, 55%))) }
  place(center + horizon, circle(radius: radius * 0.62, fill: solid(at.colour), stroke: 0.6pt + light))
  place(center + horizon, circle(radius: radius * 0.56, fill: solid(paper)))
  place(center + horizon, squeezed(middle, radius * 0.92, height: radius * 0.8))
  place(center + top, dy: border + 6mm * at.unit, squeezed(above, at.column - 2mm))
  place(center + bottom, dy: -border - 6mm * at.unit, squeezed(below, at.column - 2mm))
})

#let clue-card(card) = {
  let at = geometry(card)
  let light = on-solid(at.colour)
  let accent = if card.kind == "premonition" { psychic } else { at.colour }
  let (head, foot) = (border + 6.2mm, border + 5mm)
  let room = at.height - head - foot
  let body(between, sentences: card.story) = {
    titled(card.title, accent, 1.25em)
    if "tags" in card {
      let chip(tag) = box(stroke: 0.5pt + accent, fill: tint(accent, 11%), radius: 1em, inset: (x: 0.55em, y: 0.3em), slanted(tag))
      block(width: 100%, align(center, card.tags.map(chip).join(" ")))
    }
    if card.kind == "premonition" { align(center, slanted(story(sentences))) } else { story(sentences) }
    if card.steps != () { block(above: 0.9em, blocks(card.steps, at.colour)) }
    between
    if card.ways != () { block(above: 0.9em, blocks(card.ways, at.colour)) }
    if card.powers != () { block(above: 0.7em, powers(card.powers, at.colour)) }
  }
  // The picture gives up to half of its height to the text before the text gets small.
  let art = picture(card, at)
  let words = fitted(body(none), at.column, room - art.height - 2 * at.margin, sizes.slice(1, 4))
  if not words.fits { words = fitted(body(none), at.column, room - art.height / 2 - 2 * at.margin, sizes.slice(3)) }
  if not words.fits {
    let most = room - art.height / 2 - 2 * at.margin
    let (heading, bare) = (least-height(titled(card.title, accent, 1.25em), at), least-height(body(none, sentences: ()), at))
    if bare <= most { return (part: "text", excess: (words.height - most + 10pt) / (words.height - bare)) }
    return if 2 * heading > bare { (part: "title", excess: 1) } else { (part: "steps", excess: (bare - most) / (bare - heading)) }
  }
  let spare = room - words.height - 2 * at.margin
  let art-height = if card.art == none { 0pt } else { calc.max(calc.min(art.height, spare), 1.3mm) }
  let filler = if spare - art-height > 18mm and not low-ink {
    let size = calc.min(spare - art-height - 8mm, if card.kind == "premonition" { 36mm } else { 20mm })
    block(width: 100%, height: 1fr, spacing: 0pt, align(center + horizon, icon(if card.powers == () { card.kind } else { card.powers.first().icon }, size, color.mix((accent, 20%), (paper, 80%), space: rgb))))
  } else { v(1fr) }
  (
    front: {
      let kind = grid(columns: 2, gutter: 1mm, align: horizon, icon(card.kind, 3.6mm, light), caps(card.label, fill: light, size: 9pt))
      band(at, border - 1.2mm, head - border + 1.2mm, display(17pt, card.number, fill: light), kind)
      panel(at, head, foot, {
        if card.art != none { place(center, dy: 1.2mm, image(card.art, width: at.width - 2 * border - 2.4mm, height: art-height - 1.2mm, fit: "contain")) }
        place(left, dy: art-height, block(inset: at.margin, width: 100%, height: 100% - art-height, text(size: words.size, body(filler))))
      })
      place(left, dy: at.height - foot, block(width: at.width, height: foot - border + 1.2mm, align(center + horizon, squeezed(caps(card.footer, fill: light, size: 9.5pt), at.column))))
    },
    back: emblem(at, caps(card.clue_word, fill: light, size: 19pt * at.unit), display(46pt, card.number, fill: on-paper(at.colour)), caps(card.mark, fill: light, size: 13pt * at.unit)),
  )
}

#let cover-card(card) = {
  let at = geometry(card)
  let light = on-solid(at.colour)
  let is-small = at.height < 85mm
  let split = at.height * if is-small { 0.4 } else { 0.52 }
  let centred(..parts) = block(width: 100%, align(center, stack(spacing: 0.9em, ..parts.pos().filter(part => part != none))))
  let names = centred(
    ..if not is-small { (caps(card.game, fill: light, size: 1.05em), ornament(light)) },
    caps(card.mark, fill: light, size: if is-small { 1.5em } else { 2.3em }),
    if card.title != "" { slanted(display(if is-small { 1.1em } else { 1.6em }, card.title, fill: light)) },
  )
  let above = fitted(names, at.column, split - border - 3mm, sizes)
  let room = at.height - split - border - 2 * at.margin
  let aim = if is-small { (caps(card.label, fill: on-paper(goal)), rich(card.text)) } else {
    (icon("goal", 1.7em, on-paper(goal)), caps(card.label, fill: on-paper(goal)), text(size: 1.15em, rich(card.text)), ornament(at.colour))
  }
  let below = fitted(centred(..if card.text != () { aim }, rich(card.start)), at.column, room, sizes)
  if not above.fits { return (part: "title", excess: 1) }
  if not below.fits { return (part: "text", excess: (below.height - room) / calc.max(least-height(rich(card.text), at), 1pt)) }
  (
    front: {
      place(left, dx: border, dy: border + 0.4mm, rect(width: at.width - 2 * border, height: split - border - 2.4mm, radius: 1.6mm, stroke: 0.6pt + light))
      place(left, dy: border, block(width: at.width, height: split - border - 2mm, align(center + horizon, above.body)))
      panel(at, split, border, block(width: 100%, height: 100%, align(center + horizon, below.body)))
    },
    back: emblem(at, caps(card.mark, fill: light, size: 17pt * at.unit), icon("story", 16mm, on-paper(at.colour)),
      block(width: at.column - 4mm, align(center, text(size: smallest, fill: light, slanted(rich(card.note)))))),
  )
}

// A routine. It goes on overleaf if it must, and one that is too long for that sends players to the rules.
#let reference-card(card) = {
  let at = geometry(card)
  let light = on-solid(at.colour)
  let head = border + 6.2mm
  let room = at.height - head - border - 2 * at.margin
  let title = titled(card.title, at.colour, 1.3em)
  let opening(count) = title + routine-notes(card) + if count > 0 { block(above: 0.9em, blocks(card.steps.slice(0, count), at.colour)) }
  let face(label, body) = {
    band(at, border - 1.2mm, head - border + 1.2mm, caps(card.mark, fill: light, size: 11pt), label)
    panel(at, head, border, block(inset: at.margin, body))
  }
  let (front, back) = (fitted(opening(card.steps.len()), at.column, room, sizes), none)
  for count in if front.fits { () } else { range(card.steps.len()).rev() } {
    front = fitted(opening(count), at.column, room, (smallest,))
    if front.fits { back = fitted(blocks(card.steps.slice(count), at.colour), at.column, room, (smallest,)); break }
  }
  if card.steps == () or not front.fits or (back != none and not back.fits) {
    (front, back) = (fitted(title + slanted(rich(card.too-long)), at.column, room, sizes), none)
  }
  if not front.fits { return (part: "reference", excess: 1) }
  (
    front: face(if back == none { icon("routine", 3.6mm, light) } else { icon("onward", 3.2mm, light) }, front.body),
    back: if back != none { face(caps(card.more, fill: light, size: smallest), back.body) } else {
      emblem(at, caps(card.title, fill: light, size: 17pt * at.unit), icon("routine", 16mm, on-paper(at.colour)), text(size: smallest, fill: light, slanted(rich(card.note))))
    },
  )
}

// What a virtual table shows of a card in someone else's hand.
#let hidden-card(card) = {
  let at = geometry(card)
  let face = emblem(at, caps(card.mark, fill: on-solid(at.colour), size: 17pt * at.unit), display(46pt, "?", fill: on-paper(at.colour)), [])
  (front: face, back: face)
}

#let faces(card) = (card: story-card, clue: clue-card, cover: cover-card, reference: reference-card, hidden: hidden-card).at(card.series)(card)
