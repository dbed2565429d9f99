// Steps that have no room on one face: sets them closer, and cuts them in two.

#let goes-on = (("…", false, false, ""),)

#let tightened(list) = list.map(item => {
  if item.type == "branch" { item + (body: tightened(item.body)) } else if item.type in ("options", "table") { item + (is-tight: true) } else { item }
})

// How many parts a list can be cut into: between blocks, between rows, and inside a branch.
#let parts-in(list) = list.map(item => calc.max(1, {
  if item.type == "branch" { parts-in(item.body) } else if item.type in ("options", "table") { item.rows.len() } else { 1 }
})).sum(default: 0)

// The first `count` parts, and the rest. Dots show where a list of rows goes on.
#let cut-after(list, count) = {
  for (index, item) in list.enumerate() {
    if count == 0 { return (list.slice(0, index), list.slice(index)) }
    if count >= parts-in((item,)) {
      count -= parts-in((item,))
      continue
    }
    let (first, second) = if item.type == "branch" {
      let (before, after) = cut-after(item.body, count)
      ((body: before), (body: after, text: ()))
    } else {
      let head = if item.type == "options" { (label: goes-on) } else { (text: goes-on, label: ()) }
      ((rows: item.rows.slice(0, count), is-cut: true), (rows: item.rows.slice(count)) + head)
    }
    return ((..list.slice(0, index), item + first), (item + second, ..list.slice(index + 1)))
  }
  (list, ())
}
