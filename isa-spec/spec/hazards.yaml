# Pairs of instructions that the hardware does not keep apart by itself. docs/internals/spec-language.md describes the keys.
#
# The rules are those of AMD's guides (section 4.5 and the matrix chapter of CDNA 2 to 4, 7.2.8 and 7.9 of RDNA 3, 5.7 and
# 7.12.1 of RDNA 4 and CDNA 5) and of LLVM's GCNHazardRecognizer and SIInsertWaitcnts. `cargo xtask oracle` records what
# llc puts between pairs of instructions, and a test holds this table to that record.

features:
  wait_states: Software must put no-ops between many dependent instructions.
  wave64_forwarding_faults: In a wave of 64 lanes, some fresh lane masks and results reach their readers only in part.

parameters:
  half_pass_registers:
    value: {gfx950: 6, gfx1250: 8}
    means: A matrix instruction of any format takes half its passes if A and B each take at most this many registers.

conditions:
  dpp: It is in a DPP form.
  gds: It uses the global data share.
  wide_data: It stores more than 8 bytes a lane.
  constant_offset: Its `soffset`, if it has one, is no register.
  shifted_result: SDWA or `op_sel` moves its result within the register.
  high_half_from_high_half: The first bit of `op_sel_hi` is set, which LLVM keeps where others have that of the result.
  zero_flag_source: A source is VCCZ or EXECZ.
  sets_vector_skip: The field that it writes has the bit `skip_vector` of MODE.
  lowest_bit_alone: The field that it names is the lowest bit of a hardware register.
  frees_registers: Its message is MSG_DEALLOC_VGPRS.
  overwrites_own_source: It loads into a register that it reads.
  wave64: The wave has 64 lanes.
  writes_exec: It writes EXEC.
  scalar_source: It reads a literal, or a scalar register other than EXEC.

groups:
  gets_hardware_register: s_getreg_b32
  sets_vector_skip: s_setvskip
  sets_priority: s_sethalt or s_setprio
  sets_denormal_mode: s_denorm_mode
  returns_from_trap: s_rfe_i64 or s_rfe_restore_b64
  readers_of_m0: >-
    s_sendmsg or s_sendmsghalt or s_ttracedata or (scalar_alu and indexes) or ds_load_addtid_b32 or ds_store_addtid_b32
    or (to_lds and (store or not buffer)) or ds_ordered_count or ds_gws_init or ds_gws_barrier or ds_gws_sema_v
    or ds_gws_sema_p or ds_gws_sema_br or ds_gws_sema_release_all
  buffer_loads_to_lds: to_lds and buffer and not store
  lane_selects: v_readlane_b32 or v_writelane_b32
  lane_reads: v_readlane_b32 or v_readfirstlane_b32
  permutes: fetch_inactive or v_permlane16_swap_b32 or v_permlane32_swap_b32 or v_permlane64_b32
    or v_permlane_bcast_b32 or v_permlane_up_b32 or v_permlane_down_b32 or v_permlane_xor_b32 or v_permlane_idx_gen_b32
  division_steps: v_div_fmas_f32 or v_div_fmas_f64
  carries: cin and cc
  selects: cin and not cc
  mask_readers: cin or division_steps
  mask_results: vector_alu and cc
  packed_math: vop3p and plain_vector_alu and not plain
  shifts_result: v_cvt_scalef32_sr_pk_fp4_f32 or v_cvt_scalef32_sr_pk_fp4_f16 or v_cvt_scalef32_sr_pk_fp4_bf16
  f64_fma: v_fma_f64 or v_fmac_f64
  vector_no_op: v_nop
  not_scalar_no_op: not s_nop
  sends_message: s_sendmsg
  working_vector_alu: vector_alu and not vector_no_op
  dense_xdl: xdl and not indices
  sparse_xdl: xdl and indices
  scaled_xdl: xdl and a_scales
  # Transcendentals of f64 are counted with the plain instructions.
  narrow_transcendental: transcendental and not d.f64
  # LLVM counts these among the vector ALU's instructions.
  copies: access.copy or access.tile
  # A prefetch of the wrong address does no harm.
  accesses: lane_memory and not uncounted
  async_arrivals: ds_atomic_async_barrier_arrive_b64
  float_atomics: vector_memory and atomic and d.float
  lds_side: lds or to_lds
  memory_side: vector_memory and not to_lds
  not_copies: lane_memory and not to_lds
  scalar_work: scalar_alu and not (sopp or s_version or s_waitcnt_vscnt or s_waitcnt_vmcnt or s_waitcnt_expcnt or s_waitcnt_lgkmcnt)
  scalar_results: scalar_alu and d or lane_reads or mask_results
  scalar_prefetches: scalar_memory and uncounted and not (s_atc_probe or s_atc_probe_buffer)
  replayed_vector: vector_memory and not (uncounted or asynchronous)
  replayed_scalar: scalar_memory and not uncounted
  # The scalar unit and memory instructions wait for some results that the vector ALU does not wait for.
  scalar_readers: scalar_alu and (a or b or d.read)
  reads_scalars_in_order: scalar_memory or vector_memory
  # LLVM puts no wait between a call and the return that reads its address.
  scalar_alu_but_calls: scalar_alu and not flow.call
  # LLVM looks for some hazards only within a function. A far jump looks like a return, but lowering knows better.
  calls_and_returns: flow.call or s_set_pc_i64
  not_scalar_memory: not scalar_memory
  not_vector_memory: not vector_memory
  # The hardware waits for XCNT to be 0 before each of these.
  drains_translations: >-
    not flow.next or gets_hardware_register or sets_hardware_register or sets_register_banks or s_sendmsg
    or s_sendmsghalt or s_sendmsg_rtn_b32 or s_sendmsg_rtn_b64 or s_barrier_wait or s_barrier_signal
    or s_barrier_signal_isfirst

hazards:
  # Hardware registers

  setting_not_ready:
    means: A hardware register is used too soon after `s_setreg` wrote it.
    first: {group: [sets_hardware_register, sets_vector_skip], writes: [hardware]}
    second: {group: [gets_hardware_register, sets_hardware_register], reads: [hardware], writes: [hardware]}
    distance: {wait_states: 2}
  vector_skip_not_ready:
    means: A vector instruction comes too soon after `s_setreg` wrote the bit of MODE that skips it.
    first: {group: sets_hardware_register, writes: [HW_REG_MODE], when: sets_vector_skip}
    second: {group: [vector_alu, lane_memory]}
    distance: {wait_states: 2}
  trap_status_not_ready:
    means: The trap handler returns too soon after it wrote TRAPSTS.
    first: {group: sets_hardware_register, writes: [HW_REG_TRAPSTS]}
    second: {group: returns_from_trap}
    distance: {wait_states: 1}
  register_banks_lost:
    means: "`s_set_vgpr_msb` can be lost right after a write of MODE."
    first: {group: sets_hardware_register, writes: [HW_REG_MODE]}
    second: {group: sets_register_banks}
    distance: {gfx1250: 1}
  priority_not_ready:
    means: The wave's state is read right after `s_sethalt` or `s_setprio` changed it.
    first: {group: sets_priority}
    second: {group: gets_hardware_register, reads: [HW_REG_STATUS, HW_REG_STATE_PRIV]}
    distance: {gfx1201 or gfx1250: 1}
  status_not_settled:
    means: "`s_getreg` reads the wave's status while the vector ALU may still change it."
    first: {group: vector_alu}
    second:
      group: gets_hardware_register
      reads: [HW_REG_STATUS, HW_REG_STATE_PRIV, HW_REG_EXCP_FLAG_PRIV, HW_REG_EXCP_FLAG_USER]
    distance: {gfx1250: 1}
    counts: []
    waits: [va_vdst]
    fix: s_wait_alu 0
  # LLVM keeps this for that one field only.
  mode_changed_under_vector_alu:
    means: MODE is written while the vector ALU may still use it.
    first: {group: working_vector_alu}
    second: {group: sets_hardware_register, writes: [HW_REG_MODE], when: lowest_bit_alone}
    distance: {gfx1250: 2}
    counts: [vector_no_op]
    fix: v_nop
  denormal_mode_changed_under_atomic:
    means: "`s_denorm_mode` comes too soon after a floating-point atomic."
    first: {group: float_atomics}
    second: {group: sets_denormal_mode}
    distance: {gfx1010 or gfx1030: 3}
    ended_by: [vector_alu]
    waits: [vmcnt, vscnt, lgkmcnt]
  scratch_base_low_not_ready:
    means: The base of private memory is read too soon after a write of s102, which the hardware mistakes for it.
    first: {group: [scalar_alu, vector_alu], writes: [s102]}
    second: {group: [scalar_alu, vector_alu], reads: [HW_REG_SCRATCH_BASE_LO]}
    pair: any_registers
    distance: {gfx1250: 10}
    counts: [scalar_results]
    waits: [sa_sdst]
    fix: s_wait_alu depctr_sa_sdst(0) depctr_va_sdst(0)
  scratch_base_high_not_ready:
    means: The base of private memory is read too soon after a write of s103, which the hardware mistakes for it.
    first: {group: [scalar_alu, vector_alu], writes: [s103]}
    second: {group: [scalar_alu, vector_alu], reads: [HW_REG_SCRATCH_BASE_HI]}
    pair: any_registers
    distance: {gfx1250: 10}
    counts: [scalar_results]
    waits: [sa_sdst]
    fix: s_wait_alu depctr_sa_sdst(0) depctr_va_sdst(0)

  # M0

  m0_not_ready:
    means: M0 is read too soon after a scalar instruction wrote it.
    first: {group: scalar_alu, writes: [m0]}
    second: {group: readers_of_m0}
    distance: {wait_states: 1}
  m0_not_ready_for_gds:
    means: M0 is read too soon after a scalar instruction wrote it.
    first: {group: scalar_alu, writes: [m0]}
    second: {group: lds, when: gds}
    distance: {wait_states: 1}
  m0_not_ready_for_buffer:
    means: A buffer load to LDS reads M0 right after a scalar instruction wrote it.
    first: {group: scalar_alu, writes: [m0]}
    second: {group: buffer_loads_to_lds}
    distance: {wait_states: 1}
    note: LLVM keeps this distance. AMD's guides do not ask for it, and AMD's own kernels do without

  # Scalar registers that the vector ALU writes

  address_register_not_ready:
    means: A vector memory instruction reads a scalar register too soon after the vector ALU wrote it.
    first: {group: vector_alu, writes: [scalar]}
    second: {group: vector_memory, reads: [scalar, m0]}
    distance: {wait_states: 5}
    rewritten_by: [scalar_alu]
  exec_not_ready_for_memory:
    means: A vector memory instruction comes too soon after the vector ALU wrote EXEC.
    first: {group: vector_alu, writes: [exec]}
    second: {group: vector_memory, reads: [exec]}
    distance: {wait_states: 5}
  lane_select_not_ready:
    means: A lane number is read too soon after the vector ALU wrote it.
    first: {group: vector_alu, writes: [scalar]}
    second: {group: lane_selects, reads: [b]}
    distance: {wait_states: 4}
    rewritten_by: [scalar_alu]
  division_flag_not_ready:
    means: "`v_div_fmas` reads VCC too soon after the vector ALU wrote it."
    first: {group: vector_alu, writes: [vcc]}
    second: {group: division_steps}
    distance: {wait_states: 4}
  zero_flag_not_ready:
    means: The vector ALU reads VCCZ or EXECZ too soon after it wrote VCC or EXEC.
    first: {group: vector_alu, writes: [vcc, exec]}
    second: {group: vector_alu, when: zero_flag_source}
    distance: {wait_states: 5}
  scalar_source_not_ready:
    means: The vector ALU reads a scalar register too soon after it wrote it.
    first: {group: vector_alu, writes: [scalar, exec]}
    second: {group: vector_alu, reads: [a, b, c]}
    distance: {gfx942 or gfx950: 2}
    rewritten_by: [scalar_alu]
  select_mask_not_ready:
    means: "`v_cndmask` reads its mask too soon after the vector ALU wrote it."
    first: {group: vector_alu, writes: [scalar, exec]}
    second: {group: selects, reads: [cin]}
    distance: {gfx942 or gfx950: 2}
    note: LLVM keeps this distance. AMD's guides ask none for a carry, and most of AMD's own kernels keep none for a mask
  carry_not_ready:
    means: A carry is read right after the vector ALU wrote it.
    first: {group: vector_alu, writes: [scalar, exec]}
    second: {group: carries, reads: [cin]}
    distance: {gfx942 or gfx950: 2}
    note: LLVM keeps this distance. AMD's guides say that a carry needs none
  exec_not_ready_for_lanes:
    means: A single lane is read or written too soon after the vector ALU wrote EXEC.
    first: {group: vector_alu, writes: [exec]}
    second: {group: [lane_reads, lane_selects]}
    distance: {gfx942 or gfx950: 4}
  exec_not_ready_for_dpp:
    means: A DPP instruction comes too soon after the vector ALU wrote EXEC.
    first: {group: vector_alu, writes: [exec]}
    second: {group: vector_alu, when: dpp}
    distance: {wait_states: 5}
  exec_not_ready_for_permute:
    means: Lanes are permuted too soon after the vector ALU wrote EXEC.
    first: {group: mask_results, writes: [exec]}
    second: {group: permutes}
    distance: {gfx950: 4}
  exec_not_ready_for_matrix:
    means: A matrix instruction comes too soon after the vector ALU wrote EXEC.
    first: {group: vector_alu, writes: [exec]}
    second: {group: matrix}
    distance: {wait_states: 4}

  # Vector registers

  store_data_overwritten:
    means: The data of a wide store is overwritten before the store has read it.
    first: {group: vector_memory, reads: [data], when: [wide_data, constant_offset]}
    second: {group: vector_alu, writes: [vector]}
    distance: {gfx90a: 1, wait_states: 2}
  buffer_store_data_overwritten:
    means: The data of a wide buffer store is overwritten right after it.
    first: {group: vector_memory, reads: [data], when: wide_data}
    second: {group: vector_alu, writes: [vector]}
    distance: {gfx942 or gfx950: 1}
    note: AMD's guides and LLVM 22 allow this if `soffset` is a register, but LLVM's authors have seen it fail on gfx950
  lane_read_not_ready:
    means: One lane of a register is read right after the vector ALU wrote it.
    first: {group: vector_alu, writes: [vector]}
    second: {group: lane_reads, reads: [a]}
    distance: {gfx942 or gfx950: 1}
  dpp_source_not_ready:
    means: A DPP instruction reads other lanes of a register too soon after the vector ALU wrote it.
    first: {group: vector_alu, writes: [vector]}
    second: {group: vector_alu, reads: [a], when: dpp}
    distance: {wait_states: 2}
  dpp_operand_not_ready:
    means: A DPP instruction uses its own lanes of a register too soon after the vector ALU wrote it.
    first: {group: vector_alu, writes: [vector]}
    second: {group: vector_alu, reads: [b, d], writes: [d], when: dpp}
    distance: {wait_states: 2}
    note: LLVM keeps this distance for every operand. AMD's own kernels keep it only for the one whose lanes move
  permute_source_not_ready:
    means: The lanes of a register are permuted too soon after the vector ALU wrote it.
    first: {group: vector_alu, writes: [vector]}
    second: {group: permutes, reads: [vector]}
    distance: {gfx950: 2}
  shifted_result_not_ready:
    means: A register is used right after SDWA or `op_sel` placed a result within it.
    first: {group: vector_alu, writes: [d], when: shifted_result}
    second: {group: vector_alu, reads: [vector], writes: [vector]}
    distance: {gfx942 or gfx950: 1}
  partial_result_not_ready:
    means: A register is used right after a result was placed within it.
    first: {group: shifts_result, writes: [d]}
    second: {group: vector_alu, reads: [vector], writes: [vector]}
    distance: {gfx942 or gfx950: 1}
  packed_result_not_ready:
    means: The result of a packed instruction is used right after it.
    first: {group: packed_math, writes: [d], when: high_half_from_high_half}
    second: {group: vector_alu, reads: [vector], writes: [vector]}
    distance: {gfx942 or gfx950: 1}
    note: LLVM keeps this distance. AMD's guides do not ask for it, and AMD's own kernels do without
  transcendental_not_ready:
    means: The result of a transcendental instruction is read right after it.
    first: {group: transcendental, writes: [vector]}
    second: {group: [plain_vector_alu, dot, matrix], reads: [vector]}
    distance: {gfx942 or gfx950: 1}
  dot_result_not_ready:
    means: The result of a dot product is used too soon by another kind of instruction.
    first: {group: dot, writes: [vector]}
    second: {group: [vector_alu, lane_memory], reads: [vector], writes: [vector]}
    pair: other_operation
    distance: {wait_states: 3}
  dot_factor_not_ready:
    means: The result of a dot product is a factor of the next too soon.
    first: {group: dot, writes: [vector]}
    second: {group: dot, reads: [a, b]}
    distance: {wait_states: 3}

  # The matrix instructions of gfx9. A list has a distance for 2, 4, 8 and 16 passes of the first instruction.

  matrix_source_not_ready:
    means: A matrix instruction reads a register too soon after the vector ALU wrote it.
    first: {group: [plain_vector_alu, transcendental], writes: [vector]}
    second: {group: matrix, reads: [vector]}
    distance: {wait_states: 2}
  xdl_result_not_ready:
    means: The result of a matrix instruction is used before it is written.
    first: {group: xdl, writes: [d]}
    second: {group: [plain_vector_alu, transcendental, dot, lane_memory], reads: [vector], writes: [vector]}
    distance: {gfx950: [5, 8, 12, 20], wait_states: [5, 7, 11, 19]}
    rewritten_by: [matrix]
  sgemm_result_not_ready:
    means: The result of a matrix instruction is used before it is written.
    first: {group: sgemm, writes: [d]}
    second: {group: [plain_vector_alu, transcendental, dot, lane_memory], reads: [vector], writes: [vector]}
    distance: {gfx942 or gfx950: [4, 6, 10, 18]}
    rewritten_by: [matrix]
  dgemm_result_not_ready:
    means: The result of a matrix instruction is used before it is written.
    first: {group: dgemm, writes: [d]}
    second: {group: [plain_vector_alu, transcendental, dot], reads: [vector], writes: [vector]}
    distance: {wait_states: [0, 6, 11, 19]}
    rewritten_by: [matrix]
  dgemm_result_overwritten:
    means: The result of a matrix instruction is overwritten before it is written.
    first: {group: dgemm, writes: [d]}
    second: {group: lane_memory, writes: [vector]}
    distance: {wait_states: [0, 6, 11, 11]}
    rewritten_by: [matrix]
  dgemm_result_not_ready_for_memory:
    means: A memory instruction reads the result of a matrix instruction before it is written.
    first: {group: dgemm, writes: [d]}
    second: {group: lane_memory, reads: [vector]}
    distance: {wait_states: [0, 9, 18, 18]}
    rewritten_by: [matrix]
  xdl_factor_not_ready:
    means: The result of a matrix instruction is a factor of another before it is written.
    first: {group: xdl, writes: [d]}
    second: {group: matrix, reads: [a, b, indices, a_scales, b_scales]}
    distance: {gfx950: [5, 8, 12, 20], wait_states: [5, 7, 11, 19]}
    rewritten_by: [matrix]
  sgemm_factor_not_ready:
    means: The result of a matrix instruction is a factor of another before it is written.
    first: {group: sgemm, writes: [d]}
    second: {group: matrix, reads: [a, b, indices, a_scales, b_scales]}
    distance: {gfx942 or gfx950: [4, 6, 10, 18]}
    rewritten_by: [matrix]
  dgemm_factor_not_ready:
    means: The result of a matrix instruction is a factor of another before it is written.
    first: {group: dgemm, writes: [d]}
    second: {group: matrix, reads: [a, b, indices, a_scales, b_scales]}
    distance: {wait_states: [0, 6, 11, 19]}
    rewritten_by: [matrix]
  xdl_addend_not_ready:
    means: A matrix instruction adds to a part of another's result before it is written.
    first: {group: xdl, writes: [d]}
    second: {group: xdl, reads: [c, d]}
    pair: other_range
    distance: {gfx90a: [2, 4, 8, 16], gfx942: [3, 5, 9, 17], gfx950: [4, 6, 10, 18]}
    rewritten_by: [matrix]
  xdl_addend_not_ready_for_gemm:
    means: A matrix instruction adds to a part of another's result before it is written.
    first: {group: xdl, writes: [d]}
    second: {group: [sgemm, dgemm], reads: [c]}
    pair: other_range
    distance: {gfx950: [3, 6, 10, 18], wait_states: [3, 5, 9, 17]}
    rewritten_by: [matrix]
  sgemm_addend_not_ready:
    means: A matrix instruction adds to a part of another's result before it is written.
    first: {group: sgemm, writes: [d]}
    second: {group: [sgemm, dgemm, {gfx942: xdl}], reads: [c, d]}
    pair: other_range
    distance: {gfx942 or gfx950: [2, 4, 8, 16]}
    rewritten_by: [matrix]
  dgemm_addend_not_ready:
    means: A matrix instruction adds to a part of another's result before it is written.
    first: {group: dgemm, writes: [d]}
    second: {group: [sgemm, dgemm], reads: [c]}
    pair: other_range
    distance: {wait_states: [0, 4, 9, 17]}
    rewritten_by: [matrix]
  short_accumulation:
    means: A matrix instruction adds to the result of a very short one before it is written.
    first: {group: [xdl, sgemm], writes: [d]}
    second: {group: matrix, reads: [c, d]}
    pair: same_range
    distance: {gfx942 or gfx950: [2, 0, 0, 0]}
  short_dgemm_accumulation:
    means: A matrix instruction adds to the result of a very short one before it is written.
    first: {group: dgemm, writes: [d]}
    second: {group: dgemm, reads: [c]}
    pair: same_range
    distance: {wait_states: [0, 4, 0, 0]}
  addend_overwritten:
    means: What a matrix instruction adds to is overwritten before it has been read.
    first: {group: xdl, reads: [c]}
    second: {group: [plain_vector_alu, transcendental, dot], writes: [vector]}
    distance: {wait_states: [1, 3, 7, 15]}
  addend_overwritten_by_load:
    means: A load overwrites what a matrix instruction adds to before it has been read.
    first: {group: xdl, reads: [c]}
    second: {group: lane_memory, writes: [vector]}
    distance: {wait_states: [1, 3, 7, 15]}
  fma_after_dgemm:
    means: An FMA of f64 comes too soon after a matrix instruction of f64.
    first: {group: dgemm}
    second: {group: f64_fma}
    distance: {wait_states: 2}
  memory_source_hidden_by_dgemm:
    means: A matrix instruction of f64 keeps the hardware from seeing that a memory instruction reads a fresh result.
    first: {group: vector_alu, writes: [vector]}
    across: [dgemm]
    second: {group: lane_memory, reads: [vector]}
    distance: {gfx90a: 2}

  # gfx1250 runs transcendental and matrix instructions beside those that follow. A pass is a cycle there.

  transcendental_still_running:
    means: The result of a transcendental instruction is read while it still runs.
    first: {group: transcendental, writes: [d]}
    second: {group: [plain_vector_alu, dot, matrix], reads: [vector, scalar]}
    distance: {gfx1250: 1}
    counts: [vector_alu, copies]
    fix: v_nop
  transcendental_source_overwritten:
    means: The source of a transcendental instruction is overwritten while it still runs.
    first: {group: transcendental, reads: [a]}
    second: {group: [plain_vector_alu, dot, matrix], writes: [d]}
    distance: {gfx1250: 1}
    counts: [vector_alu, copies]
    fix: v_nop
  wmma_factor_not_ready:
    means: The result of a matrix instruction is a factor of the next.
    first: {group: matrix, writes: [d]}
    second: {group: matrix, reads: [a, b, indices]}
    distance: {replicated_wmma or distributed_wmma: 1}
    counts: [vector_alu, copies]
    fix: v_nop
  dense_factor_not_ready:
    means: The result of a matrix instruction is a factor of another while it still runs.
    first: {group: dense_xdl, writes: [d]}
    second: {group: xdl, reads: [a, b, indices]}
    distance: {gfx1250: [0, 2, 5, 9]}
    counts: [vector_alu, copies]
    fix: v_nop
  sparse_factor_not_ready:
    means: The result of a matrix instruction is a factor of another while it still runs.
    first: {group: sparse_xdl, writes: [d]}
    second: {group: xdl, reads: [a, b, indices]}
    distance: {gfx1250: [0, 0, 3, 5]}
    counts: [vector_alu, copies]
    fix: v_nop
  dense_result_not_ready:
    means: The result of a matrix instruction is used while it still runs.
    first: {group: dense_xdl, writes: [d]}
    second: {group: [plain_vector_alu, dot], reads: [vector], writes: [vector]}
    distance: {gfx1250: [0, 1, 4, 8]}
    counts: [vector_alu, copies]
    fix: v_nop
  sparse_result_not_ready:
    means: The result of a matrix instruction is used while it still runs.
    first: {group: sparse_xdl, writes: [d]}
    second: {group: [plain_vector_alu, dot], reads: [vector], writes: [vector]}
    distance: {gfx1250: [0, 0, 2, 4]}
    counts: [vector_alu, copies]
    fix: v_nop
  dense_factor_overwritten:
    means: A factor of a matrix instruction is overwritten while it still runs.
    first: {group: dense_xdl, reads: [a, b]}
    second: {group: [plain_vector_alu, dot], writes: [vector]}
    distance: {gfx1250: [0, 1, 4, 8]}
    counts: [vector_alu, copies]
    fix: v_nop
  sparse_factor_overwritten:
    means: A factor of a matrix instruction is overwritten while it still runs.
    first: {group: sparse_xdl, reads: [a, b, indices]}
    second: {group: [plain_vector_alu, dot], writes: [vector]}
    distance: {gfx1250: [0, 0, 2, 4]}
    counts: [vector_alu, copies]
    fix: v_nop
  dense_result_not_ready_for_transcendental:
    means: The result of a matrix instruction is used while it still runs.
    first: {group: dense_xdl, writes: [d]}
    second: {group: transcendental, reads: [vector], writes: [vector]}
    distance: {gfx1250: [0, 1, 4, 8]}
    counts: [vector_alu, copies]
    fix: v_nop
    note: LLVM 22 keeps no distance before a transcendental instruction, but later versions do
  sparse_result_not_ready_for_transcendental:
    means: The result of a matrix instruction is used while it still runs.
    first: {group: sparse_xdl, writes: [d]}
    second: {group: transcendental, reads: [vector], writes: [vector]}
    distance: {gfx1250: [0, 0, 2, 4]}
    counts: [vector_alu, copies]
    fix: v_nop
    note: LLVM 22 keeps no distance before a transcendental instruction, but later versions do
  dense_factor_overwritten_by_transcendental:
    means: A factor of a matrix instruction is overwritten while it still runs.
    first: {group: dense_xdl, reads: [a, b]}
    second: {group: transcendental, writes: [vector]}
    distance: {gfx1250: [0, 1, 4, 8]}
    counts: [vector_alu, copies]
    fix: v_nop
    note: LLVM 22 keeps no distance before a transcendental instruction, but later versions do
  sparse_factor_overwritten_by_transcendental:
    means: A factor of a matrix instruction is overwritten while it still runs.
    first: {group: sparse_xdl, reads: [a, b, indices]}
    second: {group: transcendental, writes: [vector]}
    distance: {gfx1250: [0, 0, 2, 4]}
    counts: [vector_alu, copies]
    fix: v_nop
    note: LLVM 22 keeps no distance before a transcendental instruction, but later versions do

  # gfx12's expert scheduling mode turns off the interlocks between the vector ALU and memory instructions. A scaled
  # matrix instruction counts twice.

  expert_result_not_ready:
    means: In expert scheduling mode, a memory instruction uses a register that the vector ALU may still be writing.
    first: {group: vector_alu, writes: [vector]}
    second: {group: accesses, reads: [vector], writes: [vector]}
    while: {register: HW_REG_WAVE_SCHED_MODE, bit: 1}
    distance: {gfx1201 or gfx1250: 15}
    counts: [vector_alu, scaled_xdl]
    waits: [va_vdst]
    rewritten_by: [vector_alu]
  expert_transcendental_overtaken:
    means: In expert scheduling mode, a wait for a transcendental result counts later instructions that may finish first.
    first: {group: narrow_transcendental, writes: [vector]}
    second: {group: accesses, reads: [vector], writes: [vector]}
    while: {register: HW_REG_WAVE_SCHED_MODE, bit: 1}
    distance: {gfx1201 or gfx1250: 15}
    counts: [narrow_transcendental, xdl, scaled_xdl]
    waits: [va_vdst]
    rewritten_by: [vector_alu]
    note: LLVM 22 does not rely on their order, but later versions do
  expert_matrix_overtaken:
    means: In expert scheduling mode, a wait for a matrix result counts later instructions that may finish first.
    first: {group: xdl, writes: [vector]}
    second: {group: accesses, reads: [vector], writes: [vector]}
    while: {register: HW_REG_WAVE_SCHED_MODE, bit: 1}
    distance: {gfx1201 or gfx1250: 15}
    counts: [xdl, scaled_xdl]
    waits: [va_vdst]
    rewritten_by: [vector_alu]
    note: LLVM 22 does not rely on their order, but later versions do
  expert_source_overwritten:
    means: In expert scheduling mode, a register is overwritten before a memory instruction has read it.
    first: {group: accesses, reads: [vector]}
    second: {group: [vector_alu, lane_memory], writes: [vector]}
    while: {register: HW_REG_WAVE_SCHED_MODE, bit: 1}
    distance: {gfx1201 or gfx1250: 7}
    counts: [lane_memory]
    waits: [vm_vsrc, loadcnt, storecnt, dscnt, {async_copies: asynccnt}]
  arrival_too_early:
    means: An asynchronous arrival comes before an earlier memory instruction has read its registers.
    first: {group: lane_memory}
    second: {group: async_arrivals}
    distance: {gfx1250: 1}
    counts: []
    waits: [vm_vsrc]
  arrival_still_reading:
    means: A vector instruction comes before an asynchronous arrival has read its register.
    first: {group: async_arrivals}
    second: {group: [vector_alu, lane_memory]}
    distance: {gfx1250: 1}
    counts: []
    waits: [vm_vsrc]

  # RDNA 4 may hand on the old value of a scalar register, once the vector ALU has read that or the other of its pair.

  stale_after_scalar_write:
    means: A scalar register that the vector ALU has read before is read again without a wait for the scalar unit's write.
    first: {group: scalar_alu_but_calls, writes: [numbered]}
    once_read_by: [vector_alu]
    second: {group: [scalar_alu, vector_alu], reads: [scalar]}
    distance: {gfx1201: 1}
    counts: []
    waits: [sa_sdst]
    ended_by: [reads_scalars_in_order]
  stale_vcc_after_scalar_write:
    means: VCC, which the vector ALU has read before, is read again without a wait for the scalar unit's write.
    first: {group: scalar_alu_but_calls, writes: [vcc]}
    once_read_by: [vector_alu]
    second: {group: vector_alu, reads: [scalar]}
    distance: {gfx1201: 1}
    counts: []
    waits: [sa_sdst]
    ended_by: [reads_scalars_in_order]
    rewritten_by: [vector_alu]
  stale_vcc_within_scalar_unit:
    means: The scalar unit writes VCC, which the vector ALU has read before, and reads it again without a wait.
    first: {group: scalar_alu_but_calls, writes: [vcc]}
    once_read_by: [vector_alu]
    second: {group: scalar_alu, reads: [scalar]}
    distance: {gfx1201: 1}
    counts: []
    waits: [sa_sdst]
    ended_by: [reads_scalars_in_order]
    rewritten_by: [vector_alu]
    note: LLVM waits here, unless the vector ALU has written VCC on another path to the read. AMD's guide asks for no wait
  stale_after_vector_write:
    means: A scalar register that the vector ALU has read before is read again without a wait for the vector ALU's write.
    first: {group: vector_alu, writes: [numbered]}
    once_read_by: [vector_alu]
    second: {group: vector_alu, reads: [scalar]}
    distance: {gfx1201: 1}
    counts: []
    waits: [va_sdst]
    ended_by: [reads_scalars_in_order, scalar_readers]
  stale_vcc:
    means: VCC, which the vector ALU has read before, is read again without a wait for the vector ALU's write.
    first: {group: vector_alu, writes: [vcc]}
    once_read_by: [vector_alu]
    second: {group: vector_alu, reads: [vcc]}
    distance: {gfx1201: 1}
    counts: []
    waits: [va_vcc]
    ended_by: [reads_scalars_in_order, scalar_readers]
    rewritten_by: [scalar_alu]

  # Faults that LLVM works around on RDNA 3 and 4

  registers_freed_too_soon:
    means: The wave gives up its VGPRs with no `s_nop` right before.
    first: {group: not_scalar_no_op}
    second: {group: sends_message, when: frees_registers}
    distance: {gfx1100 or gfx1151 or gfx1201: 1}
    fix: s_nop 0
  transcendental_result_not_forwarded:
    means: The result of a transcendental instruction is read too soon, which RDNA 3 does not wait for.
    first: {group: transcendental, writes: [vector]}
    second: {group: vector_alu, reads: [vector]}
    distance: {gfx1100: 6}
    counts: [vector_alu]
    waits: [va_vdst]
    ended_by: [lane_memory]
    ended_by_two: [transcendental]

  # RDNA 3 in waves of 64: a scalar register serves as a lane mask, is overwritten, and is read again. LLVM 22 waits
  # in more cases than its earlier versions did, and those give a note.

  latest_mask_overwritten:
    means: The scalar unit overwrites a lane mask, and the vector ALU has read no other scalar value since that.
    first: {group: mask_readers, reads: [mask], when: wave64}
    second: {group: scalar_alu, writes: [numbered, vcc]}
    distance: {wave64_forwarding_faults: 1}
    counts: []
    waits: [sa_sdst]
    ended_by: [vector_alu, calls_and_returns]
    ended_when: scalar_source
    rewritten_by: [scalar_alu, vector_alu, scalar_memory]
  stale_after_latest_mask:
    means: The scalar unit overwrites a register that has just served as a lane mask, and it is read without a wait.
    after: latest_mask_overwritten
    first: {group: scalar_alu_but_calls, writes: [numbered, vcc]}
    second: {group: [scalar_alu, vector_alu], reads: [numbered, vcc]}
    distance: {wave64_forwarding_faults: 1}
    counts: []
    waits: [sa_sdst]
  mask_overwritten:
    means: A register that has served as a lane mask is overwritten.
    first: {group: mask_readers, reads: [mask], when: wave64}
    second: {group: [scalar_alu, vector_alu], writes: [numbered, vcc]}
    distance: {wave64_forwarding_faults: 1}
    counts: []
    ended_by: [calls_and_returns]
    rewritten_by: [scalar_alu, vector_alu, scalar_memory]
  stale_after_mask:
    means: The scalar unit overwrites a register that has served as a lane mask, and it is read without a wait.
    after: mask_overwritten
    first: {group: scalar_alu_but_calls, writes: [numbered, vcc]}
    second: {group: [scalar_alu, vector_alu], reads: [numbered, vcc]}
    distance: {wave64_forwarding_faults: 1}
    counts: []
    waits: [sa_sdst]
    note: LLVM 22 waits here, but its earlier versions do not
  stale_after_mask_and_vector_write:
    means: The vector ALU overwrites a register that has served as a lane mask, and reads it without a wait.
    after: mask_overwritten
    first: {group: vector_alu, writes: [numbered]}
    second: {group: vector_alu, reads: [numbered]}
    distance: {wave64_forwarding_faults: 1}
    counts: []
    waits: [va_sdst]
    note: LLVM 22 waits here, but its earlier versions do not
  stale_vcc_after_mask:
    means: The vector ALU overwrites VCC, which has served as a lane mask, and reads it without a wait.
    after: mask_overwritten
    first: {group: vector_alu, writes: [vcc]}
    second: {group: vector_alu, reads: [vcc]}
    distance: {wave64_forwarding_faults: 1}
    counts: []
    waits: [va_vcc]
    note: LLVM 22 waits here, but its earlier versions do not

  # RDNA 3 in waves of 64: one instruction reads two fresh results, with a scalar write of EXEC between those.

  results_around_exec_write:
    means: The vector ALU writes one VGPR just before the scalar unit writes EXEC, and another just after.
    first: {group: vector_alu, writes: [vector], when: wave64}
    across: [scalar_alu]
    across_when: writes_exec
    second: {group: vector_alu, writes: [vector]}
    pair: any_registers
    distance: {wave64_forwarding_faults: 3}
    counts: [vector_alu]
    waits: [va_vdst]
    ended_by: [lane_memory, calls_and_returns]
    rewritten_by: [vector_alu]
  result_forwarded_in_part:
    means: Two fresh results are read together, although EXEC has changed between them.
    after: results_around_exec_write
    first: {group: vector_alu, writes: [vector]}
    second: {group: vector_alu, reads: [vector]}
    distance: {wave64_forwarding_faults: 5}
    counts: [vector_alu]
    waits: [va_vdst]
    ended_by: [lane_memory, calls_and_returns]
    rewritten_by: [vector_alu]
    note: LLVM waits here, unless a third source is newer still. AMD's guide asks for no wait

  # Faults that LLVM works around, nearly all of gfx1010

  address_register_overwritten:
    means: A scalar register is overwritten before a memory instruction has read it.
    first: {group: lane_memory, reads: [scalar, m0, exec]}
    second: {group: [scalar_alu, scalar_memory], writes: [scalar]}
    distance: {gfx1010: 1}
    counts: [vector_alu, copies]
    # In a kernel, only `s_waitcnt 0` waits for expcnt.
    waits: [vm_vsrc, expcnt]
  scalar_address_overwritten:
    means: The vector ALU overwrites a register before a scalar load has read it.
    first: {group: scalar_memory, reads: [scalar]}
    second: {group: vector_alu, writes: [scalar]}
    distance: {gfx1010: 1}
    counts: [scalar_work]
    waits: [lgkmcnt]
    fix: s_mov_b32 null, 0
  exec_overwritten:
    means: The vector ALU overwrites EXEC before another unit has read it.
    first: {group: [scalar_alu, scalar_memory, not_copies], reads: [exec]}
    second: {group: vector_alu, writes: [exec]}
    distance: {gfx1010: 1}
    counts: [mask_results]
    waits: [sa_sdst]
  permute_after_compare:
    means: Lanes are permuted right after a compare wrote EXEC.
    first: {group: mask_results, writes: [exec]}
    second: {group: permutes}
    distance: {gfx1010 or gfx1100 or gfx1151 or gfx1201 or gfx1250: 1}
    counts: [working_vector_alu, copies]
    fix: v_mov_b32 $A, $A
  memory_after_lds_and_branch:
    means: A vector memory instruction may overtake an LDS access from before a branch.
    first: {group: lds_side}
    across: [branches]
    second: {group: memory_side}
    distance: {gfx1010: 1}
    counts: [lds_side, memory_side]
    waits: [vscnt]
    ended_by: [calls_and_returns]
  lds_after_memory_and_branch:
    means: An LDS access may overtake a vector memory instruction from before a branch.
    first: {group: memory_side}
    across: [branches]
    second: {group: lds_side}
    distance: {gfx1010: 1}
    counts: [lds_side, memory_side]
    waits: [vscnt]
    ended_by: [calls_and_returns]

  # After a page fault, memory instructions run again and read their registers again. Before gfx1250, adjacent ones
  # of one kind are replayed together.

  scalar_clause_source_overwritten:
    means: A scalar load overwrites a register that an adjacent one needs if both are replayed.
    first: {group: scalar_memory, reads: [scalar]}
    second: {group: scalar_memory, writes: [scalar]}
    distance: {xnack: 1}
    counts: [not_scalar_memory]
    fix: s_nop 0
    replay: true
    note: it matters only where XNACK is on, after a page fault
  vector_clause_source_overwritten:
    means: A load overwrites a register that an adjacent memory instruction needs if both are replayed.
    first: {group: vector_memory, reads: [vector]}
    second: {group: vector_memory, writes: [vector]}
    distance: {wait_states: 1}
    counts: [not_vector_memory]
    fix: s_nop 0
    replay: true
    note: it matters only where XNACK is on, after a page fault
  scalar_clause_overwrites_itself:
    means: A scalar load overwrites its own address, which it needs if it is replayed with the one before it.
    first: {group: scalar_memory, writes: [scalar]}
    second: {group: scalar_memory, when: overwrites_own_source}
    distance: {xnack: 1}
    replay: true
    note: it matters only where XNACK is on, after a page fault
  scalar_clause_overwrote_itself:
    means: A scalar load overwrites its own address, which it needs if it is replayed with the one after it.
    first: {group: scalar_memory, when: overwrites_own_source}
    second: {group: scalar_memory}
    distance: {xnack: 1}
    replay: true
    note: it matters only where XNACK is on, after a page fault
  vector_clause_overwrites_itself:
    means: A load overwrites its own address, which it needs if it is replayed with the one before it.
    first: {group: vector_memory, writes: [vector]}
    second: {group: vector_memory, when: overwrites_own_source}
    distance: {wait_states: 1}
    replay: true
    note: it matters only where XNACK is on, after a page fault
  vector_clause_overwrote_itself:
    means: A load overwrites its own address, which it needs if it is replayed with the one after it.
    first: {group: vector_memory, when: overwrites_own_source}
    second: {group: vector_memory}
    distance: {wait_states: 1}
    replay: true
    note: it matters only where XNACK is on, after a page fault

  # With REPLAY_MODE set, gfx1250 leaves it to the program to wait until an address is translated. Vector addresses
  # are translated in order. The hardware waits between vector and scalar memory instructions.
  replay_source_overwritten:
    means: A register is overwritten while a memory instruction that reads it may still be replayed.
    first: {group: replayed_vector, reads: [scalar, vector, m0, exec]}
    second: {group: [scalar_alu, vector_alu, lds], writes: [scalar, vector, m0, exec]}
    while: {register: HW_REG_MODE, bit: 25}
    distance: {gfx1250: 63}
    counts: [vector_memory]
    waits: [xcnt]
    or_complete: true
    ended_by: [drains_translations, scalar_memory]
    completed_by: [vector_memory]
    replay: true
  scalar_replay_source_overwritten:
    means: A register is overwritten while a scalar load that reads it may still be replayed.
    first: {group: replayed_scalar, reads: [scalar]}
    second: {group: [scalar_alu, vector_alu, scalar_memory], writes: [scalar]}
    while: {register: HW_REG_MODE, bit: 25}
    distance: {gfx1250: 1}
    counts: []
    waits: [xcnt, kmcnt]
    ended_by: [drains_translations, vector_memory]
    replay: true
  prefetch_before_translation:
    means: A scalar prefetch comes while a scalar load may still be replayed.
    first: {group: replayed_scalar}
    second: {group: scalar_prefetches}
    while: {register: HW_REG_MODE, bit: 25}
    distance: {gfx1250: 1}
    counts: []
    waits: [xcnt, kmcnt]
    ended_by: [drains_translations, vector_memory]
    replay: true
