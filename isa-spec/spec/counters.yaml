# A wave's wait counters, the queues of operations that raise them, and the instructions that wait for them.
#
# A counter counts instructions, not lanes. A wait for N proves that in each queue of that counter all but the youngest
# N operations are complete. For a queue that is not `in_order`, only a wait for 0 proves anything.

features:
  store_counter: Vector stores have a counter of their own.
  split_counters: LDS and scalar memory have a counter each, and each counter has its own wait instruction.
  unordered_flat: Both halves of a flat instruction may overtake other instructions.

classes:
  no_register: ["null"]

counters:
  vmcnt:     {bits: {gfx11-: 6}, wait: s_waitcnt vmcnt($N)}
  expcnt:    {bits: {gfx11- or gfx1201: 3}, wait: {split_counters: s_wait_expcnt $N, else: s_waitcnt expcnt($N)}}
  lgkmcnt:   {bits: {gfx9: 4, gfx10 or gfx11: 6}, wait: s_waitcnt lgkmcnt($N)}
  vscnt:     {bits: {gfx10 or gfx11: 6}, wait: "s_waitcnt_vscnt null, $N"}
  loadcnt:   {bits: {gfx12: 6}, wait: s_wait_loadcnt $N}
  storecnt:  {bits: {gfx12: 6}, wait: s_wait_storecnt $N}
  dscnt:     {bits: {gfx12: 6}, wait: s_wait_dscnt $N}
  kmcnt:     {bits: {gfx12: 5}, wait: s_wait_kmcnt $N}
  asynccnt:  {bits: {async_copies: 6}, wait: s_wait_asynccnt $N}
  tensorcnt: {bits: {tensor_copies: 6}, wait: s_wait_tensorcnt $N}
  # Counts addresses that are not yet translated. It says nothing about data, so no queue raises it.
  xcnt:      {bits: {gfx1250: 6}, wait: s_wait_xcnt $N}
  # These count instructions that have yet to write their results, or to read their sources. Only hazards name them.
  va_vdst:   {bits: {gfx10+: 4}, wait: {split_counters: s_wait_alu depctr_va_vdst($N), else: s_waitcnt_depctr depctr_va_vdst($N)}}
  vm_vsrc:   {bits: {gfx10+: 3}, wait: {split_counters: s_wait_alu depctr_vm_vsrc($N), else: s_waitcnt_depctr depctr_vm_vsrc($N)}}
  sa_sdst:   {bits: {gfx10+: 1}, wait: {split_counters: s_wait_alu depctr_sa_sdst($N), else: s_waitcnt_depctr depctr_sa_sdst($N)}}
  va_sdst:   {bits: {gfx11 or gfx1201: 3}, wait: {split_counters: s_wait_alu depctr_va_sdst($N), else: s_waitcnt_depctr depctr_va_sdst($N)}}
  va_vcc:    {bits: {gfx11 or gfx1201: 1}, wait: {split_counters: s_wait_alu depctr_va_vcc($N), else: s_waitcnt_depctr depctr_va_vcc($N)}}

# Formats and entries name their queues under `raises`. `copies` marks those that hold transfers to or from LDS.
queues:
  vector:       {counter: {split_counters: loadcnt, else: vmcnt}, in_order: true, copies: lds_loads}
  vector_store: {counter: {split_counters: storecnt, store_counter: vscnt}, in_order: true}
  lds:          {counter: {split_counters: dscnt, else: lgkmcnt}, in_order: true}
  scalar:       {counter: {split_counters: kmcnt, else: lgkmcnt}}
  flat_vector:  {counter: {unordered_flat: vmcnt}}
  flat_lds:     {counter: {unordered_flat: lgkmcnt}}
  async_load:   {counter: {async_copies: asynccnt}, in_order: true, copies: async_copies}
  async_store:  {counter: {async_copies: asynccnt}, in_order: true, copies: async_copies}
  tensor:       {counter: {tensor_copies: tensorcnt}, in_order: true, copies: tensor_copies}

syntaxes:
  wait_counts: Fields of the layout of this name, as in `vmcnt(0) lgkmcnt(1)`.
  dependency_counts: Fields of the layout of this name, as in `depctr_va_vdst(0)`.

layouts:
  wait_counts:
    on: gfx11- or gfx1201
    fields:
      vmcnt: {gfx10-: "15..14, 3..0", gfx11+: 15..10}
      expcnt: {gfx10-: 6..4, gfx11+: 2..0}
      lgkmcnt: {gfx9: 11..8, gfx10: 13..8, gfx11+: 9..4}
  dependency_counts:
    on: gfx10+
    fields:
      depctr_hold_cnt: {not gfx1010: 7}
      depctr_sa_sdst: 0
      depctr_va_vdst: 15..12
      depctr_va_sdst: 11..9
      depctr_va_ssrc: 8
      depctr_va_vcc: 1
      depctr_vm_vsrc: 4..2

# Waiting is all that these do.
instructions:
  - format: sopp
    does: nothing
    sig: "<- simm: u16"
    ops:
      s_waitcnt:
        op: {gfx10-: 12, gfx11 or gfx1201: 9}
        encoding:
          operands: {simm: {syntax: wait_counts}}
          where:
            gfx10-: {waits: {vmcnt: "15..14, 3..0", expcnt: 6..4, lgkmcnt: {gfx9: 11..8, gfx10: 13..8}}}
            gfx11: {waits: {vmcnt: 15..10, expcnt: 2..0, lgkmcnt: 9..4}}
            # RDNA 4 ignores the counts.
            split_counters: {waits_for_all: true}
      s_wait_idle: {op: {gfx10: 34, gfx11+: 10}, sig: "<-", encoding: {waits_for_all: true}}
      # Waits for registers that the ALUs still use, never for memory.
      s_wait_alu:
        op: {gfx10: 35, gfx11+: 8}
        formerly: {gfx12: s_waitcnt_depctr}
        encoding:
          operands: {simm: {syntax: dependency_counts}}
          waits: {va_vdst: 15..12, vm_vsrc: 4..2, sa_sdst: 0, va_sdst: {gfx11 or gfx1201: 11..9}, va_vcc: {gfx11 or gfx1201: 1}}

  # The hardware adds the register `a`, which compilers leave `null`, to the count.
  - format: sopk
    does: if given(a) { unmodelled_form() }
    sig: "<- a: u32, simm: u16"
    encoding: {operands: {a: {class: {gfx11: no_register, gfx10: scalar_register}}}}
    ops:
      s_waitcnt_vscnt:   {op: {gfx10: 23, gfx11: 24}, encoding: {waits: {vscnt: 5..0}}}
      s_waitcnt_vmcnt:   {op: {gfx10: 24, gfx11: 25}, encoding: {waits: {vmcnt: 5..0}}}
      s_waitcnt_expcnt:  {op: {gfx10: 25, gfx11: 26}, encoding: {waits: {expcnt: 2..0}}}
      s_waitcnt_lgkmcnt: {op: {gfx10: 26, gfx11: 27}, encoding: {waits: {lgkmcnt: 5..0}}}

  - format: sopp
    does: nothing
    on: split_counters
    sig: "<- simm: u16"
    encoding: {operands: {simm: {syntax: hex_bits}}}
    ops:
      s_wait_loadcnt:        {op: 64, encoding: {waits: {loadcnt: 5..0}}}
      s_wait_storecnt:       {op: 65, encoding: {waits: {storecnt: 5..0}}}
      s_wait_samplecnt:      {op: {gfx1201: 66}}
      s_wait_bvhcnt:         {op: {gfx1201: 67}}
      s_wait_expcnt:         {op: {gfx1201: 68}, encoding: {waits: {expcnt: 2..0}}}
      s_wait_xcnt:           {op: {gfx1250: 69}, encoding: {waits: {xcnt: 5..0}}}
      s_wait_dscnt:          {op: 70, encoding: {waits: {dscnt: 5..0}}}
      s_wait_kmcnt:          {op: 71, encoding: {waits: {kmcnt: 4..0}}}
      s_wait_loadcnt_dscnt:  {op: 72, encoding: {waits: {loadcnt: 13..8, dscnt: 5..0}}}
      s_wait_storecnt_dscnt: {op: 73, encoding: {waits: {storecnt: 13..8, dscnt: 5..0}}}
      s_wait_asynccnt:       {op: 74, on: async_copies, encoding: {waits: {asynccnt: 5..0}}}
      s_wait_tensorcnt:      {op: 75, on: tensor_copies, encoding: {waits: {tensorcnt: 5..0}}}
