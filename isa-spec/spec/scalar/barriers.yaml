# Barriers. They wait for waves, never for memory.

features:
  split_barriers: {on: gfx12, means: A wave signals a barrier and waits for it with separate instructions.}

classes:
  barrier_id: [m0, inline]

instructions:
  - format: sopp
    ops:
      s_barrier: {on: not split_barriers, op: 10, sig: "<-"}

  - format: sopp
    on: split_barriers
    ops:
      s_barrier_wait:  {op: 20, sig: "<- simm: i16"}
      s_barrier_leave: {op: 21, sig: "<-", encoding: {raises: [scalar]}}

  - format: sop1
    on: split_barriers
    sig: "<- a: i32"
    encoding: {operands: {a: {class: barrier_id}}}
    ops:
      s_barrier_signal:         {op: 78}
      s_barrier_signal_isfirst: {op: 79, encoding: {raises: [scalar]}}
      s_get_barrier_state:      {op: 80, sig: "d: u32 <- a: i32", encoding: {raises: [scalar]}}
      s_barrier_init:           {op: 81}
      s_barrier_join:           {op: 82}
      s_wakeup_barrier:         {op: 87}
