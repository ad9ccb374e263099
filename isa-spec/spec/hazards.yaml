# Pairs of instructions that the hardware does not keep apart by itself.
#
# A hazard arises when an instruction of `first` is followed by one of `second`, and the two share a register. Each side
# says which of its registers count: those that it `reads` or `writes` (a bank, `scalar` or `vector`, or operands by
# name), and those that it uses `implicitly`; `with` limits it to the forms that have that modifier.
# If neither side names any, every such pair counts. With `across`, an
# instruction of that group must come between the two.
#
# `distance` is how many wait states must separate them, on the targets that have the hazard. Any instruction is one,
# and `s_nop N` is N + 1. With a `separator`, only instructions of its group count, and its text is one to insert.
#
# The compiler keeps every distance. The checker reports only the `exact` hazards: the others are upper bounds, or
# matter only when a page fault is replayed.

# Operations by name. `*` stands for any text.
groups:
  any: ["*"]
  scalar_alu: [s_*, not s_load_*, not s_buffer_*, not s_atomic_*, not s_store_*, not s_scratch_*]
  scalar_loads: [s_load_*, s_buffer_load_*]
  vector_alu: [v_*]
  vector_memory: [global_*, flat_*, scratch_*, buffer_*, tbuffer_*, cluster_*]
  plain_vector_memory: [global_*, scratch_*, buffer_*, tbuffer_*, not *_lds_*]
  memory: [global_*, flat_*, scratch_*, buffer_*, tbuffer_*, cluster_*, ds_*]
  lds: [ds_*]
  branches: [s_branch, s_cbranch_*]
  readers_of_m0: ["*_load_lds_*", buffer_store_lds_dword, ds_*_addtid_*, s_sendmsg*, s_movrel*]
  wide_stores:
    [global_store_b96, global_store_b128, flat_store_b96, flat_store_b128, scratch_store_b96, scratch_store_b128,
     global_atomic_cmpswap_b64, flat_atomic_cmpswap_b64]
  wide_buffer_stores: [buffer_store_b96, buffer_store_b128, buffer_atomic_cmpswap_b64]
  replayed: [global_*, flat_*, scratch_*, buffer_*, cluster_*, s_load_*, s_buffer_load_*, not *_async_*]
  not_replayed: [v_*, ds_*, s_*, not s_load_*, not s_buffer_load_*]
  lane_access: [v_readlane_b32, v_writelane_b32]
  lane_reads: [v_readlane_b32, v_readfirstlane_b32]
  division_steps: [v_div_fmas_*]
  transcendental: [v_exp_*, v_log_*, v_rcp_*, v_rsq_*, v_sqrt_*, v_sin_*, v_cos_*]
  matrix: [v_*mma_*, v_*mfma*]
  register_settings: [s_setreg_*]
  vector_bank_settings: [s_set_vgpr_msb]
  translation_waits: [s_wait_xcnt]
  store_waits: [s_waitcnt_vscnt]
  vector_alu_or_its_waits: [v_*, s_wait_alu]
  scalar_moves: [s_mov_*]

hazards:
  m0_not_ready:
    means: M0 is read too soon after a scalar instruction wrote it.
    first: {group: scalar_alu, writes: [scalar]}
    second: {group: readers_of_m0, implicitly: [m0]}
    distance: {gfx9: 1}
    exact: true
  address_register_not_ready:
    means: A vector memory instruction reads a scalar register too soon after the vector ALU wrote it.
    first: {group: vector_alu, writes: [scalar]}
    second: {group: vector_memory, reads: [scalar]}
    distance: {gfx9: 5}
    exact: true
  store_data_overwritten:
    means: The data of a wide store is overwritten before the store has read it.
    first: {group: wide_stores, reads: [data]}
    second: {group: vector_alu, writes: [vector]}
    distance: {gfx90a: 1, gfx9: 2}
    exact: true
  buffer_store_data_overwritten:
    means: The same for a buffer store, unless its `soffset` is a register.
    first: {group: wide_buffer_stores, reads: [data]}
    second: {group: vector_alu, writes: [vector]}
    distance: {gfx90a: 1, gfx9: 2}
  lane_select_not_ready:
    means: A lane number is read too soon after the vector ALU wrote it.
    first: {group: vector_alu, writes: [scalar]}
    second: {group: lane_access, reads: [b]}
    distance: {gfx9: 4}
    exact: true
  division_flag_not_ready:
    means: "`v_div_fmas` reads VCC too soon after the vector ALU wrote it."
    first: {group: vector_alu, writes: [scalar]}
    second: {group: division_steps, implicitly: [vcc]}
    distance: {gfx9: 4}
    exact: true
  mode_write_lost:
    means: "`s_set_vgpr_msb` is lost right after a write of MODE."
    first: {group: register_settings}
    second: {group: vector_bank_settings}
    distance: {gfx1250: 1}

  scalar_source_not_ready:
    means: The vector ALU reads a scalar register that it has just written. A carry needs no distance.
    first: {group: vector_alu, writes: [scalar]}
    second: {group: vector_alu, reads: [scalar]}
    distance: {gfx942 or gfx950: 2}
  lane_read_not_ready:
    means: One lane of a register is read right after the vector ALU wrote it.
    first: {group: vector_alu, writes: [vector]}
    second: {group: lane_reads, reads: [vector]}
    distance: {gfx942 or gfx950: 1}
  dpp_source_not_ready:
    means: Other lanes of a register are read too soon after the vector ALU wrote it.
    first: {group: vector_alu, writes: [vector]}
    second: {group: vector_alu, reads: [vector], writes: [vector], with: dpp_ctrl}
    distance: {gfx9: 2}
  transcendental_not_ready:
    means: The result of a transcendental instruction is read right after it.
    first: {group: transcendental, writes: [vector]}
    second: {group: vector_alu, reads: [vector]}
    distance: {gfx942 or gfx950: 1}
  transcendental_still_running:
    means: A transcendental instruction runs beside the next one, which must leave its registers alone.
    first: {group: transcendental, reads: [vector], writes: [vector]}
    second: {group: vector_alu, reads: [vector], writes: [vector]}
    distance: {gfx1250: 1}
    separator: {group: vector_alu, text: v_nop}

  # The true distances depend on the shape and on which operands overlap. These are the longest.
  matrix_source_not_ready:
    means: A matrix instruction reads a register too soon after the vector ALU wrote it.
    first: {group: vector_alu, writes: [vector]}
    second: {group: matrix, reads: [vector]}
    distance: {gfx9: 2}
  matrix_result_not_ready:
    means: A matrix instruction's result or accumulator is touched while it runs.
    first: {group: matrix, reads: [c], writes: [vector]}
    second: {group: any, reads: [vector], writes: [vector]}
    distance: {gfx9: 20}
  matrix_still_running:
    means: A matrix instruction runs beside the next ones, which must leave its registers alone.
    first: {group: matrix, reads: [vector], writes: [vector]}
    second: {group: vector_alu, reads: [vector], writes: [vector]}
    distance: {gfx1250: 9}
    separator: {group: vector_alu, text: v_nop}

  address_register_overwritten:
    means: A scalar register is overwritten before a memory instruction has read it.
    first: {group: memory, reads: [scalar], implicitly: [m0, exec]}
    second: {group: scalar_alu, writes: [scalar]}
    distance: {gfx1010: 1}
    separator: {group: vector_alu_or_its_waits, text: s_waitcnt_depctr depctr_vm_vsrc(0)}
  scalar_address_overwritten:
    means: The vector ALU overwrites a register before a scalar load has read it.
    first: {group: scalar_loads, reads: [scalar]}
    second: {group: vector_alu, writes: [scalar]}
    distance: {gfx1010: 1}
    separator: {group: scalar_moves, text: "s_mov_b32 null, 0"}
  memory_after_lds_and_branch:
    means: A vector memory instruction may overtake an LDS access from before a branch.
    first: {group: lds}
    across: branches
    second: {group: plain_vector_memory}
    distance: {gfx1010: 1}
    separator: {group: store_waits, text: "s_waitcnt_vscnt null, 0"}
  lds_after_memory_and_branch:
    means: An LDS access may overtake a vector memory instruction from before a branch.
    first: {group: plain_vector_memory}
    across: branches
    second: {group: lds}
    distance: {gfx1010: 1}
    separator: {group: store_waits, text: "s_waitcnt_vscnt null, 0"}

  clause_source_overwritten:
    means: Adjacent memory instructions are replayed together, so none may load into the address of another.
    first: {group: replayed, reads: [scalar, vector]}
    second: {group: replayed, writes: [scalar, vector]}
    distance: {gfx9 or gfx1010: 1}
    separator: {group: not_replayed, text: s_nop 0}
  replay_source_overwritten:
    means: A register is overwritten while a memory instruction that reads it may still be replayed.
    first: {group: replayed, reads: [scalar, vector], implicitly: [m0, exec]}
    second: {group: any, writes: [scalar, vector]}
    distance: {gfx1250: 1}
    separator: {group: translation_waits, text: s_wait_xcnt 0}
