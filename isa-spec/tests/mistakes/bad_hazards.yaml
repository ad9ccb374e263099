groups:
  moves: [copy_*, jump_*]
hazards:
  too_soon:
    means: A result is read too soon.
    first: {group: moves, writes: [result]}
    second: {group: movers, implicitly: [m1]}
    distance: 1
